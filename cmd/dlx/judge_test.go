package main

import (
	"strings"
	"testing"

	"example.com/exactcover/models"
)

func FuzzReadContest(f *testing.F) {
	f.Add("2\r\n1 0\t1\u00a01.0 more")
	f.Add("99999999999999999999")
	f.Fuzz(func(t *testing.T, input string) {
		params, err := readContest("twocolor", strings.NewReader(input))
		if board, ok := params.(*models.TwoColor); err == nil && (!ok || len(board.Board) != board.N*(board.N+1)) {
			t.Errorf("got %+v; want a square board", params)
		}
	})
}
