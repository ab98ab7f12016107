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
	knobPrune  = knob("PRUNE", 30)
	knobScout  = knob("SCOUT", 30)
	knobMass   = knob("MASS", 1)
	knobLuck   = knob("LUCK", 0.25)
	knobPowers = knob("POWERS", 0)
	knobMemory = knob("MEM", 0.3)
	knobDebug  = knob("DEBUG", 0)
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
	if c.rule != matrix.Weighted {
		return c.mean().Work
	}
	return c.mean().Work * (1 + knobLuck/math.Sqrt(c.probes))
}

// chooseRule takes the way of branching that promises the least work, and spends a few
// percent of that work on probes.
//
// Each probe also shows where the tree fails, and so suggests weights for a new candidate.
// The effect of weights cannot be foreseen: on the same problem some save nine nodes in ten,
// and others cost a hundredfold. New candidates take turns with more probes of the leader.
func (c crewOf[E]) chooseRule(ctx context.Context, t *Tree, todo []matrix.Job) matrix.Size {
	const maxProbes, groups = 256, 6
	search, primary, jobs := c.scout, c.primary, c.sample(t.dice(), todo, groups)
	profile, spent := make([]float64, primary), 0.0
	crew := c
	probe := func(c *candidate) {
		failures := make([]float64, primary)
		search.SetRule(c.rule, c.weights)
		size, work := crew.probeSample(ctx, t.dice(), jobs, failures)
		c.sum.Add(size, 1)
		c.probes, spent = c.probes+1, spent+float64(work)
		blend(profile, failures)
		if knobDebug > 1 {
			fmt.Fprintf(os.Stderr, "[%.1f/%.0f %.3g]", c.weights.Power, c.probes, size.Work/1e6)
		}
	}

	leader := &candidate{rule: t.Rules[0], weights: matrix.EvenWeights(primary)}
	candidates := []*candidate{leader}
	probe(leader)
	powers := [][]float64{{1, 0.5, 2, 0.1}, {1}, {0.5}, {0.1}, {1, 0.5}, {1, 2}}[int(knobPowers)]
	for k := 0; k < maxProbes && slices.Contains(t.Rules, matrix.Weighted) && ctx.Err() == nil; k++ {
		if spent > min(leader.mean().Work/knobScout, maxScouting) {
			break
		}
		next := leader
		if k == 0 || leader.probes > math.Log2(float64(len(candidates))) {
			next = &candidate{rule: matrix.Weighted, weights: weightsFrom(profile, leader.mean(), powers[(len(candidates)-1)%len(powers)])}
			candidates = append(candidates, next)
		}
		probe(next)
		leader = slices.MinFunc(candidates, func(a, b *candidate) int { return cmp.Compare(a.feared(), b.feared()) })
	}
	if knobDebug > 0 {
		fmt.Fprintf(os.Stderr, "%.1f/%d:%.0f+", leader.weights.Power*float64(leader.rule), len(candidates), spent/1e6)
	}
	search.SetRule(leader.rule, leader.weights)
	return leader.mean()
}

// blend adds the proportions of one probe's failures to the profile.
func blend(profile, failures []float64) {
	total := 1e-9
	for _, f := range failures {
		total += f
	}
	for item, f := range failures {
		profile[item] = profile[item]*(1-knobMemory) + f/total
	}
}

// weightsFrom scales a profile to the failures of a whole tree. The search then changes
// the weights that were tried only slowly, unless the tree is far larger than it seemed.
func weightsFrom(profile []float64, tree matrix.Size, power float64) matrix.Weights {
	total := 1e-9
	for _, f := range profile {
		total += f
	}
	weights := matrix.Weights{Failures: make([]float64, len(profile)), Power: power}
	for item, f := range profile {
		weights.Failures[item] = 1 + f/total*min(tree.Nodes*knobMass, 1e12)
	}
	return weights
}
