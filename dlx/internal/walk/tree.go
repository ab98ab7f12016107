// Package walk decides how to walk the search tree of a matrix, and drives the walk:
// on which engine, by which rule, with how many workers, and in which order.
//
// Each decision weighs the engines' own counts of work (see matrix.Harvest), never a
// clock, so that a search with one worker always goes the same way.
package walk

import (
	"context"
	"fmt"
	"math/rand/v2"

	"example.com/exactcover/dlx/internal/jobs"
	"example.com/exactcover/dlx/internal/lanes"
	"example.com/exactcover/dlx/internal/links"
	"example.com/exactcover/dlx/internal/matrix"
)

// An Engine is the engine to use.
type Engine uint8

// The engines.
const (
	Auto Engine = iota
	Links
	Lanes
)

// A Config holds the settings of a search.
type Config struct {
	Engine  Engine
	Rules   []matrix.Rule // those to choose from, the usual one first
	Workers int
	Memory  int64
	Record  bool // solutions will be listed, or what is left will be saved
	Tally   *Tally
}

// A Tally adds up the effort of all the trees of one question.
type Tally struct {
	Nodes uint64
	Lanes bool // lanes did some of the work
}

// A Tree is the search tree of a matrix that came from Apply. It finds out what it needs
// when it is first asked.
type Tree struct {
	Config
	m      *matrix.Matrix
	random *rand.Rand
	links  *links.Search // on m, for small jobs

	// Set by survey, and made better by prepare.
	reduction
	lanes     *lanes.Search // nil if the crew is on links
	crew      crew
	size      matrix.Size // of the whole tree, and once prepared, of the jobs
	probeWork uint64      // of one probe of the whole tree
	prepared  bool
}

// New returns the tree of m.
func New(m *matrix.Matrix, config Config) *Tree {
	return &Tree{Config: config, m: m}
}

// Matrix returns the tree's matrix.
func (t *Tree) Matrix() *matrix.Matrix { return t.m }

func (t *Tree) linksSearch() *links.Search {
	if t.links == nil {
		t.links = links.New(t.m, t.Rules[0])
	}
	return t.links
}

func (t *Tree) dice() *rand.Rand {
	if t.random == nil {
		t.random = rand.New(rand.NewPCG(1, 2))
	}
	return t.random
}

// diveWork returns about what links takes to reach the bottom of the tree once.
func (t *Tree) diveWork() uint64 {
	return 4*uint64(len(t.m.Item)) + 60*uint64(t.m.Primary())
}

// lanesOverhead returns about what lanes takes to reach the bottom once: a pass costs the
// same with one lane in use as with all. A search that links can finish in that time
// should stay on links.
func (t *Tree) lanesOverhead() uint64 {
	m, covers := t.m, 0
	for _, item := range m.Item {
		if int(item) < m.Primary() {
			covers++
		}
	}
	depth := m.Primary() * m.Options() / max(covers, 1)
	return 30_000 + uint64(depth+20)*uint64(len(m.Item))/2
}

// survey chooses the engine and takes a first look at the tree. The error is the context's,
// or says why lanes, which was asked for, cannot take the matrix.
func (t *Tree) survey(ctx context.Context) error {
	if t.crew != nil {
		return ctx.Err()
	}
	if t.Engine != Links {
		if err := t.useLanes(nil); err != nil && t.Engine == Lanes {
			return fmt.Errorf("the lanes engine cannot take this problem: %w", err)
		}
	}
	if t.crew == nil {
		t.crew = crewOf[*links.Search]{t.linksSearch(), t.m.Primary(), t.affordable(t.Memory, links.Bytes(t.m))}
	}
	t.size, t.probeWork = t.crew.probe(ctx, t.dice(), wholeTree, 1)
	return ctx.Err()
}

// useLanes reduces the matrix by useless options and forced moves, and compiles the rest.
func (t *Tree) useLanes(useless []int32) error {
	r := reduce(t.m, t.linksSearch(), useless)
	program, err := lanes.Compile(r.rest.Matrix, lanes.Extras{Record: t.Record}, t.lanesMemory())
	if err != nil {
		return err
	}
	t.reduction, t.lanes = r, program.NewSearch(matrix.Fewest)
	t.crew = crewOf[*lanes.Search]{t.lanes, r.rest.Primary(), t.affordable(t.Memory-program.Bytes(), program.SearchBytes())}
	return nil
}

// prepare gets ready for some jobs, or for any if there are none: it prunes, and chooses
// the rule. The error is that of survey.
func (t *Tree) prepare(ctx context.Context, todo []matrix.Job) error {
	if err := t.survey(ctx); err != nil || t.prepared {
		return err
	}
	t.prepared = true
	work := t.size.Work
	if len(todo) == 0 {
		todo = wholeTree
	} else if !IsWhole(todo) {
		jobs, _ := t.crew.probe(ctx, t.dice(), t.inward(todo), 8)
		work = jobs.Work
	}
	if t.lanes != nil {
		t.prune(ctx, work)
		t.Tally.Lanes = true
	}
	t.size = t.crew.chooseRule(ctx, t, t.inward(todo))
	return ctx.Err()
}

// prune rules out options that no solution holds, with a few percent of the given work.
// Mostly that shrinks the tree. But it changes the items' counts, and so can lead the
// search astray; then it is taken back.
func (t *Tree) prune(ctx context.Context, work float64) {
	const astray = 2
	if work < knobPrune*float64(t.probeWork) {
		return
	}
	useless, _ := t.lanes.Prune(uint64(min(work/knobPrune, maxScouting)), ended(ctx))
	before := *t
	if len(useless) == 0 || t.useLanes(t.origins(nil, useless)) != nil {
		return
	}
	if size, _ := t.crew.probe(ctx, t.dice(), wholeTree, 1); size.Work > astray*before.size.Work {
		*t = before
	}
}

// lanesMemory returns the most that lanes may take. Tables too large for any cache make it
// slower than links, so auto gives it less.
func (t *Tree) lanesMemory() int64 {
	if t.Engine == Auto {
		return min(t.Memory, 512<<20)
	}
	return t.Memory
}

// affordable returns the number of workers that fit into memory, but at least one.
func (t *Tree) affordable(memory, each int64) int {
	return int(max(1, min(int64(t.Workers), memory/each)))
}

var wholeTree = []matrix.Job{{}}

func ended(ctx context.Context) func() bool { return func() bool { return ctx.Err() != nil } }

// IsWhole reports whether a list of jobs is just the whole tree.
func IsWhole(todo []matrix.Job) bool {
	if len(todo) != 1 || len(todo[0].Chosen)+len(todo[0].RuledOut) > 0 {
		return false
	}
	weight := todo[0].Weight
	return weight == nil || weight.IsInt64() && weight.Int64() == 1
}

// A crew is an engine that is ready for a matrix. It hides the engine's type.
type crew interface {
	newPool(listing bool) pool
	// probe estimates the trees of some jobs, weights and all, from so many groups of them.
	probe(ctx context.Context, random *rand.Rand, todo []matrix.Job, groups int) (size matrix.Size, work uint64)
	// chooseRule sets the rule for some jobs, and returns the size of their trees.
	chooseRule(ctx context.Context, t *Tree, todo []matrix.Job) matrix.Size
}

type engine[E any] interface {
	jobs.Engine[E]
	Twin() E
	SetRule(rule matrix.Rule, start matrix.Weights)
	Probe(random *rand.Rand, failures []float64, stop func() bool) (size matrix.Size, work uint64)
}

// A crewOf has one search for probing, which is also the model of the workers.
type crewOf[E engine[E]] struct {
	scout   E
	primary int
	workers int
}

func (c crewOf[E]) newPool(listing bool) pool { return jobs.NewPool(c.workers, listing, c.scout.Twin) }
