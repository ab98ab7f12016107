// Package dlx solves exact-cover problems.
//
// A problem has items and options, and an option is a set of items. A solution
// is a set of options that covers each primary item exactly once, or between its
// bounds, and each secondary item at most once, or any number of times with one
// color.
//
// Describe a problem to a [Builder], then put questions to the [Problem] that it
// builds. Each question takes a context, which stops it, and any number of
// [Setting] values; a setting that means nothing to a question is ignored.
// Options are numbered from 0, in the order in which they were added.
//
// The package never prints, exits or panics on bad input. It calls back and yields
// only on the caller's goroutine, and leaves no goroutine behind.
package dlx
