// Package graphfile reads undirected graphs: DIMACS, graph6 and lists of edges.
// The coloring model encodes what it reads, and the catalog draws it.
package graphfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/graph"

	"example.com/exactcover/internal/grid"
)

// A Graph has named vertices, which are numbered from 0.
type Graph struct {
	Names     []string
	Neighbors [][]int // ascending, each once; a vertex with a loop is its own neighbor
}

var errTooLarge = errors.New("the graph has too many vertices; the limit is 1 million items")

// A line is a line of a file that is neither blank nor a comment.
type line struct {
	number int
	text   string
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.number, fmt.Errorf(format, args...))
}

// Read tells the format from the text, and reads the graph.
func Read(text string) (Graph, error) {
	var lines []line
	number := 0
	for text := range strings.SplitSeq(grid.Clean(text), "\n") {
		number++
		if text = strings.TrimSpace(text); !isBlankOrComment(text) {
			lines = append(lines, line{number, text})
		}
	}
	if len(lines) == 0 {
		return Graph{}, errors.New("the text is empty")
	}
	graphs := lines
	if len(lines) > 1 && !isGraph6(lines[0]) && isOnlyGraph6(lines[1]) { // below a title
		graphs = lines[1:]
	}
	if !slices.ContainsFunc(graphs, func(l line) bool { return !isGraph6(l) }) {
		if len(graphs) > 1 {
			return Graph{}, fmt.Errorf("there are %d graphs in graph6; want one", len(graphs))
		}
		return readGraph6(graphs[0]), nil
	}
	if slices.ContainsFunc(lines, isProblemLine) || !slices.ContainsFunc(lines, func(l line) bool { return !looksLikeDIMACS(l) }) {
		return readDIMACS(lines)
	}
	return readEdgeList(lines)
}

func isBlankOrComment(text string) bool {
	return strings.Trim(text, ",;\t ") == "" || text[0] == '#' || text[0] == '%' || strings.HasPrefix(text, "//") || grid.IsWrapping(text)
}

// FromGonum converts a graph. The vertices are named by their IDs, in ascending order.
func FromGonum(source graph.Undirected) Graph {
	var ids []int64
	for nodes := source.Nodes(); nodes.Next(); {
		ids = append(ids, nodes.Node().ID())
	}
	slices.Sort(ids)
	g := Graph{make([]string, len(ids)), make([][]int, len(ids))}
	for u, id := range ids {
		g.Names[u] = strconv.FormatInt(id, 10)
		for nodes := source.From(id); nodes.Next(); {
			if v, found := slices.BinarySearch(ids, nodes.Node().ID()); found {
				g.join(u, v)
			}
		}
	}
	return g.tidy()
}

// numbered returns a graph with no edges, whose vertices are named from first up.
func numbered(vertices, first int) Graph {
	g := Graph{make([]string, vertices), make([][]int, vertices)}
	for v := range vertices {
		g.Names[v] = strconv.Itoa(first + v)
	}
	return g
}

func (g Graph) join(u, v int) {
	g.Neighbors[u] = append(g.Neighbors[u], v)
	g.Neighbors[v] = append(g.Neighbors[v], u)
}

func (g Graph) tidy() Graph {
	for v, neighbors := range g.Neighbors {
		slices.Sort(neighbors)
		g.Neighbors[v] = slices.Compact(neighbors)
	}
	return g
}

// Edges returns each edge once, with its lower vertex first.
func (g Graph) Edges() [][2]int {
	var edges [][2]int
	for u, neighbors := range g.Neighbors {
		for _, v := range neighbors {
			if u <= v {
				edges = append(edges, [2]int{u, v})
			}
		}
	}
	return edges
}
