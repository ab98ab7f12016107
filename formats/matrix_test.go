package formats

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"
)

func TestMatricesGoInAndComeOut(t *testing.T) {
	dense := mat.NewDense(2, 3, []float64{1, 0, 1, 0, 1, 1})
	for _, m := range []mat.Matrix{
		dense,
		dense.T(),
		dense.Slice(0, 2, 1, 3),
		mat.NewDiagDense(2, []float64{1, 1}),
		mat.NewBandDense(4, 2, 1, 0, []float64{0, 1, 1, 0, 1, 0}),
		mat.NewSymBandDense(3, 1, []float64{1, 1, 0, 1, 1, 0}),
		mat.NewTriDense(2, mat.Lower, []float64{1, 7, 1, 0}),
		mat.NewTridiag(3, []float64{1, 0}, []float64{1, 1, 0}, []float64{0, 1}),
	} {
		p, err := FromMatrix(m, 1)
		if err != nil {
			t.Fatalf("%T: %v", m, err)
		}
		if items := p.Items(); !items[0].IsPrimary() || items[1].IsPrimary() {
			t.Errorf("%T: got %s; want one primary item", m, describe(p))
		}
		if back, err := ToMatrix(p); err != nil || !mat.Equal(back, m) {
			t.Errorf("%T: got %v, %v", m, back, err)
		}
	}
}

func TestFromMatrixMistakes(t *testing.T) {
	for _, test := range []struct {
		m       mat.Matrix
		primary int
		cause   string
	}{
		{nil, 0, "nil"},
		{(*mat.Dense)(nil), 0, "nil"},
		{mat.NewDense(1, 2, nil), 3, "want 0 to 2"},
		{mat.NewDense(1, 2, nil), -1, "want 0 to 2"},
		{mat.NewDense(1, 2, []float64{1, 2}), 2, "2 at (0, 1)"},
		{mat.NewDense(1, 1, []float64{math.NaN()}), 1, "NaN"},
		{mat.NewDense(1, 1_000_001, nil), 1, "1 million"},
	} {
		if _, err := FromMatrix(test.m, test.primary); err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("got the error %v; want %q", err, test.cause)
		}
	}
}

func TestToMatrixPutsPrimaryItemsFirst(t *testing.T) {
	p, err := ReadCSV(strings.NewReader("a,b\n1,0\n"), CSVSettings{Secondary: []string{"a"}})
	if err != nil {
		t.Fatal(err)
	}
	if m, err := ToMatrix(p); err != nil || !mat.Equal(m, mat.NewDense(1, 2, []float64{0, 1})) {
		t.Errorf("got %v, %v", m, err)
	}
}

func TestToMatrixMistakes(t *testing.T) {
	for _, test := range []struct {
		read        readFunc
		file, cause string
	}{
		{ReadDLX, "a | x\na x:red", "color"},
		{ReadDLX, "a", "at least one"},
		{ReadORLib, "20000 20000 " + strings.Repeat("0 0 ", 20000), "200 million"},
	} {
		p, err := test.read(strings.NewReader(test.file))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := ToMatrix(p); err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("got the error %v; want %q", err, test.cause)
		}
	}
}
