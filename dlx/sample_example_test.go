package dlx_test

import (
	"context"
	"fmt"
	"log"

	"example.com/exactcover/dlx"
)

func ExampleProblem_Samples() {
	var b dlx.Builder
	main, side := b.Primary("main"), b.Primary("side")
	b.Add("fish", main)
	b.Add("tofu", main)
	b.Add("rice", side)
	b.Add("salad", side)
	b.Add("stew", main, side)
	p, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	for s, err := range p.Samples(context.Background(), dlx.Seed(1), dlx.Limit(3)) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(s.Names())
	}
	// Output:
	// [stew]
	// [fish rice]
	// [fish salad]
}
