//go:build !windows && (!unix || aix || solaris)

package checkpoint

// lockFile takes no lock on the systems for which Go offers none.
func lockFile(string) (unlock func(), err error) { return func() {}, nil }
