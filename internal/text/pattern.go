package text

import (
	"regexp"
	"sync"
)

// Pattern returns a regular expression that is compiled on first use, so that a program
// does not pay at each start for patterns that it seldom needs.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
