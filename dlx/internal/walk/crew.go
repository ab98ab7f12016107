package walk

import (
	"context"
	"iter"
	"math/rand/v2"

	"example.com/exactcover/dlx/internal/jobs"
	"example.com/exactcover/dlx/internal/matrix"
)

// A crew is an engine that is ready for a matrix. It hides the engine's type.
type crew interface {
	newPool(listing bool) pool
	capacity() int
	setRule(rule matrix.Rule, start matrix.Weights)
	probe(random *rand.Rand, group []matrix.Job, failures []float64, stop func() bool) (size matrix.Size, work uint64)
}

// A pool is a jobs.Pool of either engine.
type pool interface {
	Reset(todo []matrix.Job)
	Run(ctx context.Context, round jobs.Round, total *matrix.Harvest) bool
	Solutions() iter.Seq[[]int32]
	Rest() []matrix.Job
	setRule(rule matrix.Rule, start matrix.Weights)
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
	workers int
}

func (c crewOf[E]) newPool(listing bool) pool {
	return poolOf[E]{jobs.NewPool(c.workers, listing, c.scout.Twin)}
}

func (c crewOf[E]) capacity() int { return c.scout.Capacity() }

func (c crewOf[E]) setRule(rule matrix.Rule, start matrix.Weights) { c.scout.SetRule(rule, start) }

func (c crewOf[E]) probe(random *rand.Rand, group []matrix.Job, failures []float64, stop func() bool) (matrix.Size, uint64) {
	c.scout.Load(group)
	return c.scout.Probe(random, failures, stop)
}

type poolOf[E engine[E]] struct{ *jobs.Pool[E] }

func (p poolOf[E]) setRule(rule matrix.Rule, start matrix.Weights) {
	for e := range p.Engines() {
		e.SetRule(rule, start)
	}
}
