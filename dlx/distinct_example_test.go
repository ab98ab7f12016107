package dlx_test

import (
	"context"
	"fmt"
	"log"

	"example.com/exactcover/dlx"
)

// Four guests pair off around a table. Turning the table maps one of the two ways
// to pair neighbors to the other.
func ExampleDistinct() {
	var b dlx.Builder
	north, east, south, west := b.Primary("north"), b.Primary("east"), b.Primary("south"), b.Primary("west")
	b.Add("north-east", north, east)
	b.Add("east-south", east, south)
	b.Add("south-west", south, west)
	b.Add("west-north", west, north)
	b.Add("north-south", north, south)
	b.Add("east-west", east, west)
	p, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	turn := []int{1, 2, 3, 0, 5, 4}
	for s, err := range p.Solutions(context.Background(), dlx.Distinct(turn), dlx.Ordered()) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(s.Names())
	}
	// Output:
	// [north-east south-west]
	// [north-south east-west]
}
