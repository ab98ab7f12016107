//go:build !windows

package main

import "os"

// enableEscapes has nothing to do where every terminal obeys escape sequences.
func enableEscapes(*os.File) bool { return true }
