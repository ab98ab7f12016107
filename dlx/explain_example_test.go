package dlx_test

import (
	"context"
	"fmt"

	"example.com/exactcover/dlx"
)

func ExampleProblem_Explain() {
	var b dlx.Builder
	nurses := []dlx.Item{b.Between("Ann", 0, 1), b.Between("Bo", 0, 1)}
	for _, name := range []string{"Mon", "Tue", "Wed"} {
		day := b.Primary(name)
		for _, nurse := range nurses {
			b.Add("", nurse, day)
		}
	}
	fmt.Println(must(must(b.Build()).Explain(context.Background())))
	// Output:
	// Demand exceeds supply. These items must be covered 3 times in all:
	//   demand, weight +1 (3 items): Mon Tue Wed
	// Each of those covers uses up one of these, which allow only 2 in all:
	//   supply, weight -1 (2 items): Ann Bo
}

func ExampleProblem_Refute() {
	var b dlx.Builder
	ann, bo, cy := b.Primary("Ann"), b.Primary("Bo"), b.Primary("Cy")
	b.Add("", ann, bo)
	b.Add("", ann, cy)
	b.Add("", bo, cy)
	if e, found, err := must(b.Build()).Refute(context.Background()); err == nil && found {
		fmt.Println(e.Reason, e.Items)
	}
	// Output: total [Ann Bo Cy]
}
