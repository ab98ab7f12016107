// Package text turns files, however they were saved, into plain UTF-8, and makes
// users' text harmless to print.
package text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// NewReader returns r's text in UTF-8, with no byte-order mark and with \n for
// CRLF and CR. It knows UTF-16 and UTF-32 by their marks, and UTF-16 also by a zero
// in the first two bytes. Otherwise a byte that is not part of a UTF-8 character
// is Windows-1252.
//
// It passes on a line as soon as it has it, so r may be a terminal.
func NewReader(r io.Reader) io.Reader { return &reader{source: r} }

// Decode is [NewReader] for text that is in memory.
func Decode(data []byte) string {
	var decoded strings.Builder
	decoded.Grow(len(data))
	// Neither side can fail, and the decoders replace what they cannot decode.
	_, _ = io.Copy(&decoded, NewReader(bytes.NewReader(data)))
	return decoded.String()
}

// A reader puts off the choice of the encoding until the first Read.
type reader struct {
	source  io.Reader
	decoded io.Reader
}

func (r *reader) Read(p []byte) (int, error) {
	if r.decoded == nil {
		r.decoded = decode(bufio.NewReaderSize(&stickyReader{source: r.source}, 64<<10))
	}
	return r.decoded.Read(p)
}

// A stickyReader repeats its source's first error, which Peek would otherwise use up.
type stickyReader struct {
	source io.Reader
	err    error
}

func (r *stickyReader) Read(p []byte) (n int, err error) {
	if r.err == nil {
		n, r.err = r.source.Read(p)
	}
	return n, r.err
}

func decode(r *bufio.Reader) io.Reader {
	if wide := wideDecoder(r); wide != nil {
		return transform.NewReader(transform.NewReader(r, wide), new(normalizer))
	}
	return transform.NewReader(r, new(normalizer))
}

// wideDecoder returns the decoder for text in UTF-16 or UTF-32, and otherwise nil.
func wideDecoder(r *bufio.Reader) transform.Transformer {
	startsWith := func(mark string) bool {
		start, _ := r.Peek(len(mark))
		return string(start) == mark
	}
	start, _ := r.Peek(2)
	if len(start) < 2 {
		return nil
	}
	switch first, second := start[0], start[1]; {
	case first == 0xFF && second == 0xFE && startsWith("\xFF\xFE\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM).NewDecoder()
	case first == 0 && second == 0 && startsWith("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM).NewDecoder()
	case first == 0xFF && second == 0xFE, first != 0 && second == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	case first == 0xFE && second == 0xFF, first == 0 && second != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return nil
}

// A normalizer makes UTF-8 with \n of a mix of UTF-8, Windows-1252 and line ends.
type normalizer struct {
	previous rune
	midLine  bool
}

const byteOrderMark = '\uFEFF'

func (n *normalizer) Reset() { *n = normalizer{} }

func (n *normalizer) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if n.previous != '\r' {
			if run := copy(dst[written:], plainPrefix(src[read:])); run > 0 {
				written, read = written+run, read+run
				n.midLine = src[read-1] != '\n'
				continue
			}
		}
		if !atEOF && !utf8.FullRune(src[read:]) {
			return written, read, transform.ErrShortSrc
		}
		r, size := decodeRune(src[read:])
		if len(dst)-written < utf8.RuneLen(r) {
			return written, read, transform.ErrShortDst
		}
		switch {
		case r == '\n' && n.previous == '\r':
		case r == byteOrderMark && !n.midLine: // on any line, since files get concatenated
		case r == '\r' || r == '\n':
			dst[written], n.midLine = '\n', false
			written++
		default:
			written += utf8.EncodeRune(dst[written:], r)
			n.midLine = true
		}
		n.previous, read = r, read+size
	}
	return written, read, nil
}

// plainPrefix returns the bytes at the start of s that need no change.
func plainPrefix(s []byte) []byte {
	const highBits = 0x8080808080808080
	s = s[:min(len(s), 256)] // text with many other bytes must not be scanned again and again
	if end := bytes.IndexByte(s, '\r'); end >= 0 {
		s = s[:end]
	}
	i := 0
	for i+8 <= len(s) && binary.LittleEndian.Uint64(s[i:])&highBits == 0 {
		i += 8
	}
	for ; i < len(s); i++ {
		if s[i] >= utf8.RuneSelf {
			return s[:i]
		}
	}
	return s
}

// decodeRune decodes a UTF-8 character, or else one byte of Windows-1252.
func decodeRune(s []byte) (r rune, size int) {
	if r, size = utf8.DecodeRune(s); r != utf8.RuneError || size > 1 {
		return r, size
	}
	if r = charmap.Windows1252.DecodeByte(s[0]); r != utf8.RuneError {
		return r, 1
	}
	// Five bytes have no character. They must stay different from each other.
	return rune(s[0]), 1
}
