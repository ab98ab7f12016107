package formats

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/exactcover/dlx"
	"example.com/exactcover/internal/text"
)

// A namespace hands out names that DLX text can hold, each once.
type namespace struct {
	reserved string         // characters with a meaning of their own
	taken    map[string]int // the last number that was tried after a name
	renamed  map[string]string
}

// newNamespace lets the names that DLX text can hold stay, and renames the others.
func newNamespace(names []string, reserved string) *namespace {
	n := &namespace{reserved: reserved, taken: map[string]int{}, renamed: map[string]string{}}
	var unfit []string
	for _, name := range names {
		if n.mend(name) == name {
			n.taken[name] = 1
		} else {
			unfit = append(unfit, name)
		}
	}
	for _, name := range unfit {
		n.renamed[name] = n.fresh(n.mend(name))
	}
	return n
}

// spell returns what to write for a name.
func (n *namespace) spell(name string) string {
	if spelling, found := n.renamed[name]; found {
		return spelling
	}
	return name
}

func (n *namespace) mend(name string) string {
	if name == "//" {
		return "_//"
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || text.IsControl(r) || strings.ContainsRune(n.reserved, r) {
			return '_'
		}
		return r
	}, strings.ToValidUTF8(name, "_"))
}

// fresh returns stem, with a number after it if need be.
func (n *namespace) fresh(stem string) string {
	const room = dlx.MaxNameBytes - len("_200000000")
	for len(stem) > room {
		_, size := utf8.DecodeLastRuneInString(stem)
		stem = stem[:len(stem)-size]
	}
	name := stem
	for n.taken[name] > 0 {
		n.taken[stem]++
		name = stem + "_" + strconv.Itoa(n.taken[stem])
	}
	n.taken[name] = 1
	return name
}
