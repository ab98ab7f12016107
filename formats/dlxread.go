package formats

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/exactcover/dlx"
	"example.com/exactcover/internal/text"
)

// ReadDLX reads the text format of Knuth's DLX programs:
//
//	| a line that begins with a bar is a comment
//	A B 2:3|C | x y
//	A x:red |5
//	B C x:red y
//
// The first line names the primary items, with their bounds if they have any, and
// after a bar the secondary ones. Each later line is an option, in which x:red gives
// a color and |5 adds to the cost.
//
// Beyond Knuth's programs it takes names and colors of up to 1 KiB, negative costs,
// and comments that begin with // and a blank, unless an item is named //.
func ReadDLX(r io.Reader) (*dlx.Problem, error) {
	// To Knuth's programs a non-breaking space is part of a name, but most often it
	// is a blank that came through a web page. If the line of items has one, his reading
	// goes first, and the other one gets its turn if that fails.
	source := &replayer{source: text.NewReader(r)}
	first := newDLXReader(source)
	first.asciiBlanks = true
	err := first.readItems()
	if !first.sawWideBlank {
		first.asciiBlanks = false
		source.forget()
	}
	p, err := first.finish(err)
	if err == nil || source.forgotten {
		return p, err
	}
	second := newDLXReader(io.MultiReader(&source.past, source.source))
	p, secondErr := second.finish(second.readItems())
	if secondErr != nil && first.line > second.line {
		return nil, err
	}
	return p, secondErr
}

// A replayer keeps what is read through it, up to a size.
type replayer struct {
	source    io.Reader
	past      bytes.Buffer
	forgotten bool
}

func (r *replayer) Read(p []byte) (int, error) {
	const most = 64 << 20
	n, err := r.source.Read(p)
	if r.past.Len()+n > most {
		r.forget()
	}
	if !r.forgotten {
		r.past.Write(p[:n])
	}
	return n, err
}

func (r *replayer) forget() { r.past, r.forgotten = bytes.Buffer{}, true }

type dlxReader struct {
	wordReader
	builder      dlx.Builder
	option       []dlx.Item
	words        []string // of the option, not yet looked up
	sawWideBlank bool     // in the line of items
}

func newDLXReader(decoded io.Reader) *dlxReader {
	return &dlxReader{wordReader: wordReader{input: newInput(decoded)}}
}

// finish reads the options, given how reading the items went.
func (r *dlxReader) finish(err error) (*dlx.Problem, error) {
	for err == nil && r.nextLine() {
		if word := r.firstWord(); word != "" {
			err = r.readOption(word)
		}
	}
	if err := r.blame(r.line, err); err != nil {
		return nil, err
	}
	return r.builder.Build()
}

// firstWord returns the line's first word, or "" if the line is blank or a comment.
func (r *dlxReader) firstWord() string {
	r.skipBlanks()
	if strings.HasPrefix(r.rest, "|") {
		return ""
	}
	word := r.word()
	if word == "//" {
		if _, isItem := r.builder.Lookup(word); !isItem {
			return ""
		}
	}
	return word
}

func (r *dlxReader) readItems() error {
	word := r.firstWord()
	for ; word == ""; word = r.firstWord() {
		if !r.nextLine() {
			return errEmpty
		}
	}
	secondary := false
	for ; word != ""; word = r.word() {
		r.sawWideBlank = r.sawWideBlank || strings.ContainsFunc(word, isWideBlank)
		name, barred := strings.CutPrefix(word, "|")
		if barred && secondary {
			return errors.New("the line of items has a second bar; want one, before the secondary items")
		}
		if secondary = secondary || barred; name == "" {
			continue
		}
		if err := r.declare(strings.Clone(name), secondary); err != nil {
			return err
		}
	}
	return nil
}

func (r *dlxReader) declare(word string, secondary bool) error {
	b, name, bounded := cutBounds(word)
	switch {
	case name == "":
		return fmt.Errorf("the bounds %s have no item; want them right before its name, as in 2:3|name", quote(word))
	case strings.ContainsAny(name, ":|"):
		return fmt.Errorf("item %s has a colon or a bar; want a name, or bounds and a name, as in 2:3|name", quote(word))
	case secondary && bounded:
		return fmt.Errorf("item %s is secondary, so it cannot have bounds", quote(name))
	case secondary:
		r.builder.Secondary(name)
	default:
		r.builder.Between(name, b.least, b.most)
	}
	return r.builder.Err()
}

func (r *dlxReader) readOption(word string) error {
	r.option, r.words = r.option[:0], r.words[:0]
	var cost int64
	hasCost := false
	for ; word != ""; word = r.word() {
		var err error
		if word[0] == '|' {
			cost, err = addCost(cost, word[1:])
			hasCost = true
		} else if r.words = append(r.words, word); len(r.words) == wordsAtOnce {
			err = r.readEntries()
		}
		if err != nil {
			return err
		}
	}
	if err := r.readEntries(); err != nil {
		return err
	}
	if hasCost {
		r.builder.AddWithCost("", cost, r.option...)
	} else {
		r.builder.Add("", r.option...)
	}
	return r.builder.Err()
}

// wordsAtOnce is how many entries are looked up together. With many items each lookup waits
// for memory, and in a loop of their own they wait at the same time.
const wordsAtOnce = 32

func (r *dlxReader) readEntries() error {
	first := len(r.option)
	for _, word := range r.words {
		item, _ := r.builder.Lookup(word)
		r.option = append(r.option, item)
	}
	for k, word := range r.words {
		if item := &r.option[first+k]; *item == (dlx.Item{}) {
			var err error
			if *item, err = r.coloredItem(word); err != nil {
				return err
			}
		}
	}
	if r.words = r.words[:0]; len(r.option) > dlx.MaxItems {
		// The option repeats an item, and the builder can tell which.
		r.builder.Add("", r.option...)
	}
	return r.builder.Err()
}

// coloredItem reads a word that is not the bare name of an item.
func (r *dlxReader) coloredItem(word string) (dlx.Item, error) {
	name, color, colored := strings.Cut(word, ":")
	item, found := r.builder.Lookup(name)
	switch {
	case !found && strings.Contains(name, "|"):
		return item, fmt.Errorf("item %s is unknown; a cost needs a blank before its bar, and bounds belong in the line of items", quote(word))
	case !found:
		return item, fmt.Errorf("item %s is not in the line of items, the first line that is not a comment", quote(name))
	case colored && color == "":
		return item, fmt.Errorf("item %s has a colon but no color", quote(name))
	}
	return item.Color(color), nil
}

func addCost(cost int64, digits string) (int64, error) {
	if digits == "" {
		return 0, errors.New("an option has a bar with no cost; want a number right after it, as in |5")
	}
	more, err := parseInteger("the cost", digits)
	if err != nil {
		return 0, err
	}
	sum := cost + more
	if (sum < cost) != (more < 0) {
		return 0, errors.New("the option's costs add up to more than the limit of 64 bits")
	}
	return sum, nil
}
