package dlx

import (
	"context"
	"math/big"
	"math/rand/v2"

	"example.com/exactcover/dlx/internal/matrix"
)

// A branchCatalog divides the solutions by the first option that they have of one
// item. A last branch has none of them, if the item allows that. A branch is
// counted, and gets its own catalog, only when a draw leads to it or past it.
type branchCatalog struct {
	*cataloger
	m       *matrix.Matrix
	count   *big.Int
	options []int32
	sizes   []*big.Int // of the leading branches
	unsized *big.Int   // the solutions in the others
	inner   []catalog  // by branch; nil until made, or if there was no room
}

// newBranchCatalog takes a matrix with at least two solutions.
func newBranchCatalog(c *cataloger, m *matrix.Matrix, size *big.Int) *branchCatalog {
	var options []int32
	branches := 0
	for item, b := range m.Bounds {
		column := m.Column(int32(item))
		if n := len(column) + 1 - int(min(b.Lower, 1)); branches == 0 || n < branches {
			options, branches = column, n
		}
	}
	return &branchCatalog{cataloger: c, m: m, count: size, options: options, unsized: new(big.Int).Set(size), inner: make([]catalog, branches)}
}

func (b *branchCatalog) size() *big.Int { return b.count }

func (b *branchCatalog) job(branch int) matrix.Job {
	return matrix.Job{Chosen: b.options[branch:min(branch+1, len(b.options))], RuledOut: b.options[:branch]}
}

func (b *branchCatalog) draw(ctx context.Context, options []int32, random *rand.ChaCha8) ([]int32, error) {
	number := below(random, b.count)
	for branch := 0; ; branch++ {
		if branch == len(b.sizes) {
			if err := b.countNext(ctx); err != nil {
				return nil, err
			}
		}
		if number.Cmp(b.sizes[branch]) >= 0 {
			number.Sub(number, b.sizes[branch])
			continue
		}
		inner, err := b.open(ctx, branch)
		if err != nil {
			return nil, err
		}
		return inner.draw(ctx, append(options, b.job(branch).Chosen...), random)
	}
}

func (b *branchCatalog) countNext(ctx context.Context) (err error) {
	size := new(big.Int).Set(b.unsized)
	if branch := len(b.sizes); branch < len(b.inner)-1 {
		rest, _ := b.m.Apply(b.job(branch))
		if size, err = b.query.count(ctx, rest.Matrix, 0); err != nil {
			return err
		}
	}
	b.sizes = append(b.sizes, size)
	b.unsized.Sub(b.unsized, size)
	return nil
}

func (b *branchCatalog) open(ctx context.Context, branch int) (catalog, error) {
	if b.inner[branch] != nil {
		return b.inner[branch], nil
	}
	rest, _ := b.m.Apply(b.job(branch))
	began := b.made
	inner, err := b.catalog(ctx, rest.Matrix, b.sizes[branch])
	if err != nil {
		return nil, err
	}
	inner = renamedCatalog{inner, rest.Origin}
	if b.room -= b.made - began + 4*int64(len(rest.Origin)); b.room >= 0 {
		b.inner[branch] = inner
	}
	return inner, nil
}
