// Dlx solves exact-cover problems: puzzles that it has a model for, and anyone's
// problem files. Run "dlx help" for its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"example.com/exactcover/dlx"
)

// The exit statuses.
const (
	statusAnswered   = 0
	statusNoSolution = 1
	statusFailed     = 2
	statusStopped    = 3
)

func main() {
	fitAddressSpace()
	deferCollection()
	ctx, cancel := context.WithCancelCause(context.Background())
	console := newConsole(os.Stdout, os.Stderr, cancel)
	stopOnSignal(console, cancel)

	root := newRoot(console)
	root.SetArgs(os.Args[1:])
	os.Exit(finish(console, root.ExecuteContext(ctx)))
}

// finish flushes the results, reports how the command ended, and returns its status.
func finish(console *console, err error) int {
	switch writeErr := console.Flush(); {
	case writeErr == nil:
		return report(console, err)
	case isClosedPipe(writeErr):
		return statusAnswered
	default:
		return report(console, writeErr)
	}
}

// A reportedError is the status of failures that the user has been told of.
type reportedError int

func (e reportedError) Error() string { return fmt.Sprint("exit status ", int(e)) }

// report tells the user of an error, and returns its status.
func report(console *console, err error) int {
	if err == nil {
		return statusAnswered
	}
	if status, ok := errors.AsType[reportedError](err); ok {
		return int(status)
	}
	console.tell("dlx: " + err.Error())
	if _, ok := errors.AsType[stopError](err); ok {
		return statusStopped
	}
	if errors.Is(err, dlx.ErrNoSolution) {
		return statusNoSolution
	}
	return statusFailed
}

// A stopError is the cause of a context that a signal or --timeout has ended.
type stopError string

func (e stopError) Error() string { return string(e) }

// stopOnSignal makes the first signal cancel the work, so that checkpoints are saved.
// A second Ctrl-C ends the process at once.
func stopOnSignal(console *console, cancel context.CancelCauseFunc) {
	// With a handler, a write to a closed pipe fails rather than kill the process.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		cancel(stopError(fmt.Sprintf("stopped by a signal (%v)", <-signals)))
		const patience = 150 * time.Millisecond
		for began := time.Now(); ; {
			select {
			case again := <-signals:
				// A scheduler may repeat SIGTERM, and a wrapper may pass on the one Ctrl-C.
				if again == os.Interrupt && time.Since(began) > patience {
					os.Exit(statusStopped)
				}
			case <-time.After(patience):
				if console.blockedFor(patience / 2) { // nobody reads the results
					os.Exit(statusStopped)
				}
			}
		}
	}()
}

func isClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232) // on Windows
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
}

// await returns what work returns, or gives up on it when the context ends. It is
// for work that cannot be interrupted, such as a read from a silent pipe.
func await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		var nothing T
		return nothing, context.Cause(ctx)
	}
}

// withCause puts the reason for a stop in the place of the library's error for it.
// A stop that is joined to another error, such as a failed save, stays a failure.
func withCause(ctx context.Context, err error) error {
	var joined interface{ Unwrap() []error }
	if !errors.As(err, &joined) && ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return context.Cause(ctx)
	}
	return err
}
