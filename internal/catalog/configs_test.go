package catalog_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestExampleConfigsRun(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the command")
	}
	dlx := filepath.Join(t.TempDir(), "dlx.exe")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", dlx, "../../cmd/dlx").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	begins := map[string]string{
		"nqueens.yaml": "Q . . . . . . .\n", "twocolor.yaml": "3252\n", "twocolor-open.yaml": "2\n", "twocolor-closed.yaml": "0\n",
		"sudoku.yaml": "5 3 4 6 7 8 9 1 2\n", "langford.yaml": "150\n",
	}
	configs, err := filepath.Glob("../../configs/*.yaml")
	if err != nil || len(configs) < len(begins) {
		t.Fatalf("configs %v, error %v", configs, err)
	}
	for _, config := range configs {
		want := begins[filepath.Base(config)]
		if out, err := exec.CommandContext(t.Context(), dlx, "run", config).Output(); err != nil || len(out) == 0 || !strings.HasPrefix(string(out), want) {
			t.Errorf("%s: error %v, output %q; want one that begins with %q", config, err, out, want)
		}
	}
}
