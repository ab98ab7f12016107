package formats

import (
	"errors"
	"io"
	"strings"
)

// longestToken bounds a word or a cell. An item with a color fits, and so does
// a name of nothing but doubled quotes.
const longestToken = 4 << 10

// An input is a window that moves over decoded text. The window is a string, so
// that a token is a slice of it and costs no allocation, and memory does not depend
// on the length of a line.
type input struct {
	source io.Reader
	buffer []byte
	rest   string // what is left of the window
	line   int    // on which rest begins
	ended  bool   // rest is all that is left
	err    error  // the first failed read or bad token, which also ends the text
}

func newInput(decoded io.Reader) input {
	return input{source: decoded, buffer: make([]byte, 16*longestToken), line: 1}
}

// fill makes rest hold more than the longest token, or else all that is left.
// It reports whether anything is left.
func (in *input) fill() bool {
	if len(in.rest) < 2*longestToken && !in.ended {
		in.slide()
	}
	return in.rest != ""
}

func (in *input) slide() {
	size := copy(in.buffer, in.rest)
	var err error
	for size < len(in.buffer) && err == nil {
		var n int
		n, err = in.source.Read(in.buffer[size:])
		size += n
	}
	in.rest, in.ended = string(in.buffer[:size]), err != nil
	if zero := strings.IndexByte(in.rest, 0); zero >= 0 {
		in.fail(&ParseError{Line: in.line + strings.Count(in.rest[:zero], "\n"), Err: errNotText})
	} else if err != nil && !errors.Is(err, io.EOF) {
		in.fail(err)
	}
}

// fail ends the text with an error, unless it has one already.
func (in *input) fail(err error) {
	if in.err == nil {
		in.err = err
	}
	in.rest, in.ended = "", true
}

// take removes a token of that size from the window and returns it.
func (in *input) take(size int) string {
	token := in.rest[:size]
	if size > longestToken {
		in.fail(errorAt(in.line, "%s is too long; the limit for a name is 1 KiB", quote(token)))
		return ""
	}
	in.rest = in.rest[size:]
	return token
}

// nextLine skips the rest of the line, and reports whether another one follows.
func (in *input) nextLine() bool {
	for in.fill() {
		var found bool
		if _, in.rest, found = strings.Cut(in.rest, "\n"); found {
			if !in.fill() {
				return false
			}
			in.line++
			return true
		}
	}
	return false
}

// blame returns the error that cut the text short, if there is one, since a
// mistake found afterward may be its consequence. Otherwise it places err on a line.
func (in *input) blame(line int, err error) error {
	if in.err != nil || err == nil {
		return in.err
	}
	return &ParseError{Line: line, Err: err}
}
