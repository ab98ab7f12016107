package explain

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/meter"
)

// Names gives the user's names for the numbers in a proof.
type Names struct{ Item, Option func(int32) string }

type writer struct {
	*Proof
	names Names
	view  *view
	lines []string
}

// Words states the proof for a person.
func (p *Proof) Words(m *matrix.Matrix, names Names) string {
	w := &writer{Proof: p, names: names, view: newView(m, p.Clues, meter.New(context.Background(), math.MaxInt64))}
	switch p.Kind {
	case Clash:
		w.clash()
	case Uncovered:
		w.uncovered()
	case Total:
		w.total()
	case Core:
		w.core()
	case Supply:
		w.supply()
	case Area:
		w.area()
	case Weights:
		w.weights()
	}
	if p.Kind != Clash && len(p.Clues.Chosen)+len(p.Clues.RuledOut) > 0 {
		w.say("This is about what is left after these clues:")
	}
	w.list("forced", p.Clues.Chosen, names.Option)
	w.list("forbidden", p.Clues.RuledOut, names.Option)
	return strings.Join(w.lines, "\n")
}

func (w *writer) say(format string, args ...any) {
	w.lines = append(w.lines, fmt.Sprintf(format, args...))
}

// list writes names after a label, in lines that fit a terminal.
func (w *writer) list(label string, members []int32, name func(int32) string) {
	const most, width = 100, 80
	if len(members) == 0 {
		return
	}
	line := "  " + label + ":"
	for k, member := range members[:min(len(members), most+1)] {
		word := shown(name(member))
		if k == most {
			word = fmt.Sprintf("... and %d more", len(members)-most)
		}
		if k > 0 && len(line)+len(word) >= width {
			w.lines, line = append(w.lines, line), "   "
		}
		line += " " + word
	}
	w.lines = append(w.lines, line)
}

// shown quotes a name that has a blank, or anything that a terminal might act on.
func shown(name string) string {
	if quoted := strconv.Quote(name); quoted[1:len(quoted)-1] != name || strings.Contains(name, " ") {
		return quoted
	}
	return name
}

func counted(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func (w *writer) clash() {
	switch {
	case len(w.Clues.RuledOut) > 0:
		w.say("The clues clash: an option is both forced and forbidden.")
	case len(w.Items) == 0:
		w.say("A forced option has no primary item, so it is in no solution.")
	default:
		w.say("The clues clash over %s: it has no room for all that is forced on it.", shown(w.names.Item(w.Items[0])))
	}
}

func (w *writer) uncovered() {
	item, rows := w.Items[0], w.view.rows
	if options := int64(len(rows.Column(item))); options > 0 {
		w.say("%s must be covered %d times, but has only %s.", shown(w.names.Item(item)), rows.Bounds[item].Lower, counted(options, "option"))
	} else {
		w.say("No option can cover %s.", shown(w.names.Item(item)))
	}
}

func (w *writer) total() {
	f := w.view.figures(w.Proof)
	total := counted(f.Least, "time")
	if f.Most > f.Least {
		total = fmt.Sprintf("%d to %d times", f.Least, f.Most)
	}
	w.say("These items must be covered %s in all:", total)
	w.list(counted(int64(len(w.Items)), "item"), w.Items, w.names.Item)
	sizes := strings.ReplaceAll(strings.Trim(fmt.Sprint(f.Sizes), "[]"), " ", " or ")
	w.say("An option covers %s of them at once, and no sum of such sizes makes that total.", sizes)
}

func (w *writer) core() {
	w.say("These items cannot all be covered together:")
	w.list(counted(int64(len(w.Items)), "item"), w.Items, w.names.Item)
	w.list("their options compete for", w.Contested, w.names.Item)
	if !w.Minimal {
		w.say("A smaller such set may exist.")
	}
}

func (w *writer) supply() {
	f := w.view.figures(w.Proof)
	w.say("Demand exceeds supply: %s needed, and at most %d to be had.", counted(f.Demand, "cover"), f.Demand-f.Least)
	w.groups(func(weight int64) string {
		if weight > 0 {
			return "demand, weight +1"
		}
		return "supply, weight -1"
	})
	w.say("Every option takes at least as much of the supply as it meets of the demand.")
}

func (w *writer) area() {
	f := w.view.figures(w.Proof)
	// The cells weigh 1 or -1, and each piece weighs its size with the other sign.
	sign := int64(1)
	if slices.Max(w.Weights) > 1 {
		sign = -1
		w.say("The sizes do not add up: the pieces cover at least %d, but there is room for only %d.", f.Demand, f.Demand-f.Least)
	} else {
		w.say("The sizes do not add up: an area of %d must be covered, but the pieces cover at most %d.", f.Demand, f.Demand-f.Least)
	}
	w.groups(func(weight int64) string {
		if weight == sign {
			return "area"
		}
		return fmt.Sprint("pieces of size ", -sign*weight)
	})
}

func (w *writer) weights() {
	f := w.view.figures(w.Proof)
	w.say("Give these items a weight, and any other the weight 0:")
	w.groups(func(weight int64) string { return fmt.Sprintf("weight %+d", weight) })
	switch {
	case len(f.Sizes) == 0:
		w.say("The items of each option then weigh 0 together, and so does any set of options.")
	case f.Surplus == 0:
		w.say("The items of each option then weigh 0 or less, and so does any set of options.")
	default:
		w.say("An option weighs what its items do, and no set of options weighs more than %d.", f.Surplus)
	}
	if f.Least == f.Most {
		w.say("But a solution must cover a weight of %d.", f.Least)
	} else {
		w.say("But a solution must cover a weight of at least %d.", f.Least)
	}
}

// groups lists the items by weight, heaviest first.
func (w *writer) groups(label func(weight int64) string) {
	const most = 24
	groups := map[int64][]int32{}
	for k, item := range w.Items {
		groups[w.Weights[k]] = append(groups[w.Weights[k]], item)
	}
	weights := slices.Sorted(maps.Keys(groups))
	slices.Reverse(weights)
	for _, weight := range weights[:min(len(weights), most)] {
		w.list(fmt.Sprintf("%s (%s)", label(weight), counted(int64(len(groups[weight])), "item")), groups[weight], w.names.Item)
	}
	if len(weights) > most {
		w.say("  ... and %s", counted(int64(len(weights)-most), "more weight"))
	}
}
