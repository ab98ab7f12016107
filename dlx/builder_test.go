package dlx_test

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/exactcover/dlx"
	"example.com/exactcover/dlx/internal/shaped"
)

func says(err error, message string) bool {
	return err != nil && strings.Contains(err.Error(), message)
}

func TestBuilderReportsItsFirstMistake(t *testing.T) {
	long := strings.Repeat("x", dlx.MaxNameBytes+1)
	var other dlx.Builder
	for message, mistake := range map[string]func(b *dlx.Builder, a dlx.Item){
		"item 2 has no name":               func(b *dlx.Builder, _ dlx.Item) { b.Secondary("") },
		`"a" is declared twice`:            func(b *dlx.Builder, _ dlx.Item) { b.Secondary("a") },
		"bounds -1 to 1":                   func(b *dlx.Builder, _ dlx.Item) { b.Between("b", -1, 1) },
		"bounds 3 to 2":                    func(b *dlx.Builder, _ dlx.Item) { b.Between("b", 3, 2) },
		"the item name":                    func(b *dlx.Builder, _ dlx.Item) { b.Primary(long) },
		"the option name":                  func(b *dlx.Builder, a dlx.Item) { b.Add(long, a) },
		"the color name":                   func(b *dlx.Builder, a dlx.Item) { b.Add("", a, b.Secondary("s").Color(long)) },
		`option 1: item "a" appears twice`: func(b *dlx.Builder, a dlx.Item) { b.Add("", a, a) },
		`cannot have the color "red"`:      func(b *dlx.Builder, a dlx.Item) { b.Add("", a.Color("red")) },
		`"zero": an item does not come`:    func(b *dlx.Builder, _ dlx.Item) { b.Add("zero", dlx.Item{}) },
		`"alien": an item does not come`:   func(b *dlx.Builder, _ dlx.Item) { b.AddWithCost("alien", 1, other.Primary("a")) },
	} {
		var b dlx.Builder
		mistake(&b, b.Primary("a"))
		b.AddWithCost("later", 1, b.Primary(""))
		if p, err := b.Build(); p != nil || !says(err, message) || !errors.Is(b.Err(), err) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}

func TestBuilderLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds problems of the largest size")
	}
	var items, options dlx.Builder
	for k := range dlx.MaxItems {
		items.Primary(strconv.Itoa(k))
	}
	for range dlx.MaxOptions {
		options.Add("")
	}
	if err := errors.Join(items.Err(), options.Err()); err != nil {
		t.Fatal(err)
	}
	items.Primary("one more")
	options.Add("")
	if !says(items.Err(), "too many items") || !says(options.Err(), "too many options") {
		t.Errorf("got %v and %v", items.Err(), options.Err())
	}
}

func TestAProblemDoesNotChangeWithItsBuilder(t *testing.T) {
	var b dlx.Builder
	s, a := b.Secondary("s"), b.Between("a", 0, math.MaxInt)
	b.AddWithCost("first", 5, s.Color("red"), a)
	b.Add("", a)
	p, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	b.AddWithCost("later", 7, b.Primary("b"), s.Color("blue"))
	if _, err := b.Build(); err != nil {
		t.Fatal(err)
	}
	first, second := p.Option(0), p.Option(1)
	if !slices.Equal(p.Items(), []dlx.Item{s, a}) || !slices.Equal(first.Items, []dlx.Item{s.Color("red"), a}) ||
		first.Cost != 5 || second.Cost != 0 || second.Name != "" || p.Option(2).Items != nil || p.Option(-1).Items != nil {
		t.Errorf("the problem has %v, %+v and %+v", p.Items(), first, second)
	}
	if got := collect(t, p); len(got) != 4 {
		t.Errorf("listed %v, want 4 solutions", got)
	}
}

func TestCostsThatCouldOverflowAreRefused(t *testing.T) {
	for _, c := range []struct {
		most    int
		costs   []int64
		refused bool
	}{
		{1, []int64{math.MaxInt64, math.MaxInt64, math.MinInt64}, false},
		{2, []int64{math.MaxInt64, math.MinInt64}, false},
		{2, []int64{math.MaxInt64, 1}, true},
		{2, []int64{math.MinInt64, 0, -1}, true},
	} {
		var b dlx.Builder
		item := b.Between("a", 0, c.most)
		for _, cost := range c.costs {
			b.AddWithCost("", cost, item)
		}
		if _, err := b.Build(); says(err, "overflow") != c.refused {
			t.Errorf("%d of %v: got %v", c.most, c.costs, err)
		}
	}
}

func TestWarningsListOnlyAFewOptions(t *testing.T) {
	warnings := build(t, shaped.Plain(1, 1, append([][]int{{0}, {}}, slices.Repeat([][]int{{1}}, 7)...))).Warnings()
	if len(warnings) != 6 || !strings.HasPrefix(warnings[0], "option 2 ") || !strings.HasPrefix(warnings[5], "3 more") {
		t.Errorf("got %q", warnings)
	}
}

func TestFindOption(t *testing.T) {
	var b dlx.Builder
	for _, name := range []string{"twin", "1", "", "twin", ""} {
		b.Add(name)
	}
	p, _ := b.Build()
	for name, want := range map[string]int{"1": 1, "3": 2, "5": 4} {
		if got, err := p.FindOption(name); err != nil || got != want {
			t.Errorf("%q is %d, %v; want %d", name, got, err, want)
		}
	}
	for name, message := range map[string]string{"twin": "1 and 4", "": "no option is named", "0": "no option 0", "6": "has 5"} {
		if _, err := p.FindOption(name); !says(err, message) {
			t.Errorf("%q: got %v, want %q", name, err, message)
		}
	}
}

func TestBadSettingsAreErrors(t *testing.T) {
	p := build(t, shaped.Queens(4))
	for message, setting := range map[string]dlx.Setting{
		"workers is 0": dlx.Workers(0), "workers is 5000": dlx.Workers(5000), `engine is "x"`: dlx.UseEngine("x"),
		`branch is ""`: dlx.Branch(""), "memory is 0": dlx.Memory(0), "limit is -1": dlx.Limit(-1),
		"force: no option has the index 16": dlx.Force(16), "forbid: no option has the index -1": dlx.Forbid(-1),
		"no file name": dlx.Checkpoint("", time.Second), "checkpoints is 0s": dlx.Checkpoint("x", 0),
		"shards is 0": dlx.Shard(1, 0), "shard is 3": dlx.Shard(3, 2), `method is "x"`: dlx.Layers(1, "x"),
	} {
		errs := make([]error, 5)
		_, errs[0] = p.Count(t.Context(), setting)
		_, errs[1] = p.Solve(t.Context(), setting)
		_, errs[2] = p.CountEach(t.Context(), nil, setting)
		_, errs[3] = p.SolveEach(t.Context(), nil, setting)
		for _, errs[4] = range p.Probes(t.Context(), setting) {
			break
		}
		if slices.ContainsFunc(errs, func(err error) bool { return !says(err, message) }) {
			t.Errorf("got %v, want %q from each", errs, message)
		}
	}
}

func TestQuestionsThatMakeNoSenseAreErrors(t *testing.T) {
	p, ctx := build(t, shaped.Queens(4)), t.Context()
	errs := map[string]error{}
	_, errs["a limit does not go with"] = p.Count(ctx, dlx.Shard(1, 2), dlx.Limit(1))
	_, errs["option index 17"] = p.Count(ctx, dlx.Layers(17, dlx.Pairs))
	_, errs["option index -1"] = p.CountEach(ctx, [][]int{{0}, {1}}, dlx.Layers(-1, dlx.Pairs))
	_, errs["for a single count"] = p.CountEach(ctx, nil, dlx.Shard(1, 2))
	_, errs["set 2: no option"] = p.SolveEach(ctx, [][]int{{0}, {16}})
	_, errs["does not come from Builder.Build"] = new(dlx.Problem).Count(ctx)
	for message, err := range errs {
		if !says(err, message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}
