package formats

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/exactcover/dlx"
	"example.com/exactcover/internal/text"
)

// ReadORLib reads a set-partitioning problem in the format of the OR-Library: the
// numbers of items and of options, and then for each option its cost, its size, and
// that many 1-based items. Lines may break anywhere, and title lines that begin with
// no number may come first. Items are named by their numbers.
func ReadORLib(r io.Reader) (*dlx.Problem, error) {
	o := orlibReader{wordReader: wordReader{input: newInput(text.NewReader(r))}}
	err := o.read()
	if err := o.blame(o.line, err); err != nil {
		return nil, err
	}
	return o.builder.Build()
}

type orlibReader struct {
	wordReader
	builder dlx.Builder
	items   []dlx.Item
	option  []dlx.Item
}

func (r *orlibReader) read() error {
	first, err := r.skipTitle()
	if err != nil {
		return err
	}
	items, err := parseTotal("the number of items", first, dlx.MaxItems, errTooManyItems)
	if err != nil {
		return err
	}
	options, err := parseTotal("the number of options", r.wordOnAnyLine(), dlx.MaxOptions, errTooManyOptions)
	if err != nil {
		return err
	}
	r.items = numberedItems(&r.builder, items, items)
	for index := range options {
		if err := r.readOption(); err != nil {
			return fmt.Errorf("option %d of %d: %w", index+1, options, err)
		}
		if err := r.builder.Err(); err != nil {
			return err
		}
	}
	if extra := r.wordOnAnyLine(); extra != "" {
		return fmt.Errorf("%s comes after the last of the %d options that the file announces", quote(extra), options)
	}
	return nil
}

// skipTitle returns the first word that begins a line as a number would.
func (r *orlibReader) skipTitle() (string, error) {
	word := r.wordOnAnyLine()
	if word == "" {
		return "", errEmpty
	}
	title, titleLine := word, r.line
	for ; word != ""; word = r.wordOnAnyLine() {
		if digits := strings.TrimLeft(word, "+-"); digits != "" && isDigits(digits[:1]) {
			return word, nil
		}
		r.nextLine()
	}
	r.line = titleLine
	return "", fmt.Errorf("the file begins with %s; want the numbers of items and options", quote(title))
}

func (r *orlibReader) readOption() error {
	cost, err := parseNumber("the cost", r.wordOnAnyLine())
	if err != nil {
		return err
	}
	size, err := r.numberUpToItems("the size", 0)
	if err != nil {
		return err
	}
	r.option = r.option[:0]
	for range size {
		item, err := r.numberUpToItems("an item", 1)
		if err != nil {
			return err
		}
		r.option = append(r.option, r.items[item-1])
	}
	r.builder.AddWithCost("", cost, r.option...)
	return nil
}

func (r *orlibReader) numberUpToItems(what string, least int64) (int64, error) {
	n, err := parseNumber(what, r.wordOnAnyLine())
	if err == nil && (n < least || n > int64(len(r.items))) {
		return 0, fmt.Errorf("%s is %d; want %d to %d", what, n, least, len(r.items))
	}
	return n, err
}

// parseTotal reads a number of the header. Nothing is allocated on its word alone.
func parseTotal(what, word string, limit int64, tooMany error) (int, error) {
	n, err := parseNumber(what, word)
	switch {
	case err != nil && !errors.Is(err, strconv.ErrRange):
		return 0, err
	case n > limit:
		return 0, fmt.Errorf("%s is %s: %w", what, quote(word), tooMany)
	case n < 0:
		return 0, fmt.Errorf("%s is %s; want 0 or more", what, quote(word))
	}
	return int(n), nil
}

func parseNumber(what, word string) (int64, error) {
	if word == "" {
		return 0, fmt.Errorf("the file ends where %s should be", what)
	}
	return parseInteger(what, word)
}
