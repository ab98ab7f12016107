package formats

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/exactcover/dlx"
)

// samples are a head and a line that may be repeated, in each format.
var samples = []struct {
	read       readFunc
	head, line string
}{
	{ReadDLX, "Zoë " + strings.Repeat("b", 50) + " | x\n", "Zoë " + strings.Repeat("b", 50) + " x:red |5\n"},
	{readCSV, "name, Zoë, b, cost\n", "\"Ann\", 1, TRUE, 5\n"},
	{readCSV, "name Zoë b cost\n", "Ann 1 0 5\n"},
	{ReadORLib, "2 LINES\n", "5 2 1 2\n"},
}

func sampleFile(head, line string, lines int) string {
	return strings.ReplaceAll(head, "LINES", strconv.Itoa(lines)) + strings.Repeat(line, lines)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, s := range samples {
		clean := sampleFile(s.head, s.line, 9000) // several windows long
		p, err := s.read(strings.NewReader(clean))
		if err != nil || p.NumOptions() != 9000 {
			t.Fatalf("%q: %v", s.head, err)
		}
		want := describe(p)
		for _, file := range []string{
			"\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
			inUTF16(clean),
			strings.ReplaceAll(clean, "\n", "\r"),
			strings.ReplaceAll(clean, "ë", "\xeb"),
			strings.ReplaceAll(clean, " ", "\t"),
			strings.ReplaceAll(clean, " ", "\u00a0"),
			strings.ReplaceAll(clean, " ", "\u3000"),
			strings.ReplaceAll(clean, "\n", "  \n\n"),
			strings.TrimSuffix(clean, "\n"),
		} {
			checkRead(t, s.read, file, want)
		}
	}
}

func TestReadingAllocatesNothingForAToken(t *testing.T) {
	if testing.Short() {
		t.Skip("the short tests run under the race detector, which adds allocations")
	}
	const lines = 20_000
	for _, s := range samples {
		file := sampleFile(s.head, s.line, lines)
		small := sampleFile(s.head, s.line, lines/2)
		allocations := func(file string) float64 {
			return testing.AllocsPerRun(1, func() {
				if _, err := s.read(strings.NewReader(file)); err != nil {
					t.Fatal(err)
				}
			})
		}
		if more := allocations(file) - allocations(small); more > lines/100 {
			t.Errorf("%q: %d more lines took %v more allocations", s.head, lines/2, more)
		}
	}
}

func TestAFailedReadIsNotTheEndOfTheFile(t *testing.T) {
	broken := errors.New("broken")
	for _, s := range samples {
		file := sampleFile(s.head, s.line, 3)
		for size := range len(file) + 1 {
			_, err := s.read(io.MultiReader(strings.NewReader(file[:size]), iotest.ErrReader(broken)))
			if !errors.Is(err, broken) {
				t.Errorf("%q: got the error %v", file[:size], err)
			}
		}
	}
}

func TestEndlessInputIsRefusedAtALimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads a million items")
	}
	repeat := func(s string) func(int) string {
		s = strings.Repeat(s, 1000)
		return func(int) string { return s }
	}
	for _, test := range []struct {
		read  readFunc
		piece func(int) string
		mistake
	}{
		{ReadDLX, repeat("a"), mistake{"", 1, "1 KiB"}},
		{readCSV, repeat("a"), mistake{"", 1, "1 KiB"}},
		{readCSV, repeat("a\n"), mistake{`"`, 1, "1 KiB"}},
		{ReadORLib, repeat("1"), mistake{"", 1, "1 KiB"}},
		{ReadDLX, repeat("\x00"), mistake{"", 1, "not text"}},
		{ReadDLX, repeat("a "), mistake{"a\n", 2, "twice"}},
		{ReadDLX, func(n int) string { return strconv.Itoa(n) + " " }, mistake{"", 1, "1 million"}},
		{readCSV, repeat("1,"), mistake{"", 1, "1 million"}},
	} {
		checkMistake(t, test.read, io.MultiReader(strings.NewReader(test.file), &endless{piece: test.piece}), test.mistake)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestWritersReportErrors(t *testing.T) {
	p, err := ReadDLX(strings.NewReader("a\na\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, write := range []func(io.Writer, *dlx.Problem) error{WriteDLX, WriteCSV} {
		if err := write(fullDisk{}, p); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("got the error %v on a full disk", err)
		}
		if write(io.Discard, nil) == nil {
			t.Error("got no error for a nil problem")
		}
	}
}
