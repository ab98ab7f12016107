package checkpoint

import (
	"errors"
	"fmt"
	"math/big"
)

// A run is what the shards of one count have in common.
type run struct {
	problem string
	shards  int
	divisor int64
}

func (s *State) run() run { return run{s.Problem, s.Shards, s.Divisor} }

// Merge adds up the shards in some files, or says all that stands in the way. The count that
// most of the files belong to is the one meant.
func Merge(paths []string) (*big.Int, error) {
	var faults []error
	var meant run
	states, votes := make([]*State, len(paths)), map[run]int{}
	for k, path := range paths {
		s, err := Read(path)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		if votes[s.run()]++; votes[s.run()] > votes[meant] {
			meant = s.run()
		}
		states[k] = s
	}

	sum, fileOf := new(big.Int), make([]string, meant.shards+1)
	for k, s := range states {
		switch {
		case s == nil:
		case s.Problem != meant.problem || s.Divisor != meant.divisor:
			faults = append(faults, fmt.Errorf("%s is foreign: its shard %d/%d is of another problem, or has other clues", paths[k], s.Shard, s.Shards))
		case s.Shards != meant.shards:
			faults = append(faults, fmt.Errorf("%s is foreign: it is shard %d/%d, and the others are of %d shards", paths[k], s.Shard, s.Shards, meant.shards))
		case fileOf[s.Shard] != "":
			faults = append(faults, fmt.Errorf("shard %d/%d is repeated: in %s and in %s", s.Shard, s.Shards, fileOf[s.Shard], paths[k]))
		default:
			if fileOf[s.Shard] = paths[k]; !s.Finished() {
				faults = append(faults, fmt.Errorf("shard %d/%d is unfinished: %s", s.Shard, s.Shards, paths[k]))
			}
			sum.Add(sum, s.Sum())
		}
	}
	if faults = append(faults, missing(fileOf)...); len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	total, remainder := sum.QuoRem(sum, big.NewInt(meant.divisor), new(big.Int))
	if remainder.Sign() != 0 {
		return nil, errors.New("the shards do not add up to a whole number of classes")
	}
	return total, nil
}

// missing names the shards that have no file, long stretches in one line.
func missing(fileOf []string) (faults []error) {
	const stretch = 8
	shards := len(fileOf) - 1
	for first := 1; first <= shards; first++ {
		last := first - 1
		for last < shards && fileOf[last+1] == "" {
			last++
		}
		if last-first >= stretch {
			faults = append(faults, fmt.Errorf("shards %d/%d to %d/%d are missing", first, shards, last, shards))
			first = last
		} else if last >= first {
			faults = append(faults, fmt.Errorf("shard %d/%d is missing", first, shards))
		}
	}
	return faults
}
