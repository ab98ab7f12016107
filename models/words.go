package models

import (
	"fmt"

	"example.com/exactcover/internal/text"
)

// counted returns "1 cell", "2 cells" and the like.
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// shown returns a user's name for something, fit to stand in a message.
func shown(name string) string { return text.Printable(name) }
