package formats

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A wordReader cuts lines into words at blanks.
type wordReader struct {
	input

	// asciiBlanks makes the other blanks, such as the non-breaking space, part of words.
	asciiBlanks bool
}

// word returns the line's next word, or "" at its end.
func (r *wordReader) word() string {
	// The usual case: one blank and a word of plain characters, well inside the window.
	if s := r.rest; len(s) > 2*longestToken && s[0] == ' ' {
		end := 1
		for end < longestToken && s[end]-'!' < utf8.RuneSelf-'!' {
			end++
		}
		if end > 1 && (s[end] == ' ' || s[end] == '\n') {
			r.rest = s[end:]
			return s[1:end]
		}
	}
	r.skipBlanks()
	return r.take(r.wordSize(r.rest))
}

func (r *wordReader) skipBlanks() {
	for r.fill() {
		size := r.blankSize(r.rest)
		if size == 0 {
			return
		}
		r.rest = r.rest[size:]
	}
}

// wordOnAnyLine returns the next word, or "" at the end of the text.
func (r *wordReader) wordOnAnyLine() string {
	word := r.word()
	for word == "" && r.nextLine() {
		word = r.word()
	}
	return word
}

func (r *wordReader) wordSize(s string) int {
	for i := range len(s) {
		switch c := s[i]; {
		case c > ' ' && c < utf8.RuneSelf:
		case c == ' ' || c == '\n':
			return i
		case c >= utf8.RuneSelf && i > 0 && s[i-1] == ':' && strings.IndexByte(s, ':') == i-1:
			// To Knuth's programs any such byte is a color, also the non-breaking space.
		case r.blankSize(s[i:]) > 0:
			return i
		}
	}
	return len(s)
}

func (r *wordReader) blankSize(s string) int {
	if r.asciiBlanks && s[0] >= utf8.RuneSelf {
		return 0
	}
	return blankSize(s)
}

// blankSize returns the size of the blank that s begins with, or 0. A line break is none.
func blankSize(s string) int {
	if c := s[0]; c < utf8.RuneSelf {
		if c == ' ' || c == '\t' || c == '\v' || c == '\f' {
			return 1
		}
		return 0
	}
	if r, size := utf8.DecodeRuneInString(s); unicode.IsSpace(r) {
		return size
	}
	return 0
}

func isWideBlank(r rune) bool { return r >= utf8.RuneSelf && unicode.IsSpace(r) }
