package walk

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"

	"example.com/exactcover/dlx/internal/matrix"
)

func knob(name string, value float64) float64 {
	if v, err := strconv.ParseFloat(os.Getenv(name), 64); err == nil {
		return v
	}
	return value
}

var (
	knobPrune    = knob("PRUNE", 30)
	knobScout    = knob("SCOUT", 30)
	knobPatience = knob("PATIENCE", 12)
	knobDebug    = knob("DEBUG", 0)
)

// maxScouting is the most work that goes into each step of preparing a tree.
const maxScouting = 100e6

// A candidate is a way to branch, and what probes have found out about it.
type candidate struct {
	rule    matrix.Rule
	weights matrix.Weights
	sum     matrix.Size
	probes  float64
}

func (c *candidate) mean() (size matrix.Size) {
	size.Add(c.sum, 1/c.probes)
	return size
}

// feared returns the work to reckon with. Probes are noisy, and the best of many new
// candidates may only have been lucky.
func (c *candidate) feared() float64 {
	const noise = 0.25
	if c.rule != matrix.Weighted {
		return c.mean().Work
	}
	return c.mean().Work * (1 + noise/math.Sqrt(c.probes))
}

// powers are the strengths with which weights are tried, in turn. The last one only breaks ties.
var powers = [...]float64{1, 0.5, 2, 0.1}

// chooseRule takes the way of branching that promises the least work, and spends a few
// percent of that work on probes.
//
// Each probe also shows where the tree fails, and so suggests weights for a new candidate.
// The effect of weights cannot be foreseen: on one problem, some save nine nodes in ten and
// others cost a hundredfold. New candidates take turns with more probes of the leader.
func (c crewOf[E]) chooseRule(ctx context.Context, t *Tree, todo []matrix.Job) matrix.Size {
	const groups = 6
	if len(t.Rules) == 1 && t.Rules[0] != matrix.Weighted || t.size.Work < knobScout*float64(t.probeWork) {
		c.scout.SetRule(t.Rules[0], matrix.EvenWeights(c.primary))
		return t.size
	}
	jobs, profile, spent := c.sample(t.dice(), todo, groups), make(profile, c.primary), 0.0
	probe := func(next *candidate) {
		failures := make([]float64, c.primary)
		c.scout.SetRule(next.rule, next.weights)
		size, work := c.probeSample(ctx, t.dice(), jobs, failures)
		next.sum.Add(size, 1)
		next.probes, spent = next.probes+1, spent+float64(work)
		profile.blend(failures)
	}

	leader := &candidate{rule: t.Rules[0], weights: matrix.EvenWeights(c.primary)}
	candidates := []*candidate{leader}
	probe(leader)
	for slices.Contains(t.Rules, matrix.Weighted) && spent <= min(leader.mean().Work/knobScout, maxScouting) && ctx.Err() == nil {
		// The longer the search, the more candidates may fail in a row.
		if losers := len(candidates) - 1 - slices.Index(candidates, leader); float64(losers) > knobPatience+min(leader.mean().Work/1e8, 100) {
			break
		}
		next := leader
		if leader.probes > math.Log2(float64(len(candidates))) {
			next = &candidate{rule: matrix.Weighted, weights: profile.weights(leader.mean(), powers[(len(candidates)-1)%len(powers)])}
			candidates = append(candidates, next)
		}
		probe(next)
		spent += 1000 // probes of a dead tree take no work, and must still end
		leader = slices.MinFunc(candidates, func(a, b *candidate) int { return cmp.Compare(a.feared(), b.feared()) })
	}
	if knobDebug > 0 {
		fmt.Fprintf(os.Stderr, "%.1f/%d:%.0f+", leader.weights.Power*float64(leader.rule), len(candidates), spent/1e6)
	}
	c.scout.SetRule(leader.rule, leader.weights)
	return leader.mean()
}

// A profile has each item's share of the failures of the last few probes.
type profile []float64

func (p profile) blend(failures []float64) {
	const fading = 0.7
	total := sum(failures)
	for item, f := range failures {
		p[item] = fading*p[item] + f/total
	}
}

// weights scales the profile to the failures of a whole tree. The search then changes the
// weights that were tried only slowly, unless the tree is far larger than it seemed.
func (p profile) weights(tree matrix.Size, power float64) matrix.Weights {
	weights, scale := matrix.Weights{Failures: make([]float64, len(p)), Power: power}, min(tree.Nodes, 1e12)/sum(p)
	for item, share := range p {
		weights.Failures[item] = 1 + share*scale
	}
	return weights
}

// sum is never quite 0, so that it can be divided by.
func sum(values []float64) float64 {
	total := 1e-9
	for _, v := range values {
		total += v
	}
	return total
}
