package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/exactcover/internal/config"
)

// TestMain puts the command on the PATH of the tests, as dlx.
func TestMain(m *testing.M) {
	testscript.Main(withoutSettings{m}, map[string]func(){"dlx": main})
}

// withoutSettings keeps the user's own variables from changing the tests.
type withoutSettings struct{ *testing.M }

func (m withoutSettings) Run() int {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "DLX_") {
			_ = os.Unsetenv(name) // the name comes from the environment, so it is valid
		}
	}
	return m.M.Run()
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  filepath.Join("testdata", "script"),
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": wantStatus},
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
	})
}

// wantStatus is the scripts' command "status N PROGRAM ARGS...".
func wantStatus(script *testscript.TestScript, _ bool, args []string) {
	if got := strconv.Itoa(exitStatus(script.Exec(args[1], args[2:]...))); got != args[0] {
		script.Fatalf("the status is %s; want %s", got, args[0])
	}
}

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -1
	}
	return 0
}

// succeed runs dlx, and returns its standard output and standard error.
func succeed(t *testing.T, args ...string) (stdout, stderr string) {
	t.Helper()
	var messages strings.Builder
	command := exec.CommandContext(t.Context(), "dlx", args...)
	command.Stderr = &messages
	output, err := command.Output()
	if err != nil {
		t.Fatalf("dlx %s: %v\n%s", strings.Join(args, " "), err, &messages)
	}
	return string(output), messages.String()
}

func TestStarterConfigsRun(t *testing.T) {
	for _, model := range modelNames() {
		starter, _ := succeed(t, "models", model)
		path := filepath.Join(t.TempDir(), model+".yaml")
		if err := os.WriteFile(path, []byte(starter), 0o666); err != nil {
			t.Fatal(err)
		}
		if solution, messages := succeed(t, "run", path); solution == "" || messages != "" {
			t.Errorf("the starter of %s prints %q and %q; want a solution and no message", model, solution, messages)
		}
	}
}

func TestAFailedSaveIsNotMerelyAStop(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	cancel(stopError("stopped"))
	if !isStop(ctx, ctx.Err()) || isStop(ctx, errors.Join(ctx.Err(), errors.New("disk full"))) {
		t.Error("want a stop to be told from a stop that failed to save")
	}
}

func TestHelpIsComplete(t *testing.T) {
	for _, command := range newRoot(newConsole(os.Stdout, os.Stderr, nil)).Commands() {
		if command.Runnable() && command.Name() != "help" && (command.Long == "" || !strings.Contains(command.Example, "dlx "+command.Name())) {
			t.Errorf("%s lacks a description or an example", command.Name())
		}
	}
	for _, task := range tasks() {
		for _, name := range task.settings {
			if !slices.Contains(config.SettingNames(), name) {
				t.Errorf("%s takes %s, which is no setting", task.name, name)
			}
		}
	}
}
