package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"

	"example.com/exactcover/internal/text"
)

const (
	maxConfigSize = 16 << 20
	maxTextSize   = 256 << 20 // of a file that a parameter names
)

// Open opens a file to read; "-" is standard input.
func Open(path string) (*os.File, error) {
	if path == "-" {
		return os.Stdin, nil
	}
	file, err := os.Open(path)
	return file, withPath(path, err)
}

// withPath words an error of the file system as "path: cause".
func withPath(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: %w", path, pathErr.Err)
	}
	return err
}

// ReadText returns a file's text as UTF-8 with \n at the ends of lines; "-" is standard input.
func ReadText(path string) (string, error) { return readText(path, maxTextSize) }

func readText(path string, limit int64) (string, error) {
	file, err := Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	tooLarge := fmt.Errorf("%s: the file is larger than the limit of %d MiB", path, limit>>20)
	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return "", tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return "", withPath(path, err)
	}
	if int64(len(data)) > limit {
		return "", tooLarge
	}
	return text.Decode(data), nil
}

const oddBlanks = "\u00a0\u2007\u202f\u3000"

// plainBlanks turns non-breaking and full-width blanks, which come with text pasted
// from a web page, into plain ones. One between two letters or digits is part of a
// name, and stays.
func plainBlanks(source string) string {
	if !strings.ContainsAny(source, oddBlanks) {
		return source
	}
	runes := []rune(source)
	inWord := func(k int) bool {
		return k >= 0 && k < len(runes) && (unicode.IsLetter(runes[k]) || unicode.IsDigit(runes[k]))
	}
	for k, r := range runes {
		if strings.ContainsRune(oddBlanks, r) && (!inWord(k-1) || !inWord(k+1)) {
			runes[k] = ' '
		}
	}
	return string(runes)
}
