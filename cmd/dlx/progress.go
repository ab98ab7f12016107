package main

import (
	"fmt"
	"math"
	"strings"
	"time"

	"example.com/exactcover/dlx"
)

// A meter turns reports of progress into a line for the terminal.
type meter struct {
	unit  string       // what the reports' Nodes are
	first dlx.Progress // rates count from here, since a resumed count begins partly done
	begun bool
}

// line returns the text for a report, or "" while it is too early for one.
func (m *meter) line(p dlx.Progress) string {
	if !m.begun || p.Elapsed < m.first.Elapsed || p.Nodes < m.first.Nodes {
		m.first, m.begun = p, true
	}
	seconds := (p.Elapsed - m.first.Elapsed).Seconds()
	if p.Elapsed < time.Second || seconds <= 0 {
		return ""
	}
	var parts []string
	if p.Done > 0 {
		const width = 20
		done := min(p.Done, 0.999)
		filled := int(done * width)
		parts = append(parts, fmt.Sprintf("%s%s %4.1f%%", strings.Repeat("█", filled), strings.Repeat("░", width-filled), 100*done))
	} else {
		parts = append(parts, roughTime(p.Elapsed.Seconds())+" so far")
	}
	parts = append(parts, fmt.Sprintf("%s %s/s", roughNumber(float64(p.Nodes-m.first.Nodes)/seconds), m.unit))
	if gained := p.Done - m.first.Done; gained > 0 && p.Done < 1 {
		parts = append(parts, "about "+roughTime(math.Ceil((1-p.Done)*seconds/gained))+" left")
	}
	if p.Solutions != nil && p.Solutions.Sign() > 0 {
		found, _ := p.Solutions.Float64()
		parts = append(parts, roughNumber(found)+" found")
	}
	return strings.Join(parts, "  ")
}

// roughNumber writes about three digits of a number: 7.5, 920, 15.3k, 2.1e+18.
func roughNumber(x float64) string {
	for scaled, suffixes := x, []string{"", "k", "M", "G", "T"}; len(suffixes) > 0; scaled, suffixes = scaled/1000, suffixes[1:] {
		if scaled < 999.5 {
			return fmt.Sprintf("%.3g%s", scaled, suffixes[0])
		}
	}
	return fmt.Sprintf("%.3g", x)
}

// roughTime writes about two digits of a time, which may be far too long for a time.Duration.
func roughTime(seconds float64) string {
	units := []struct {
		name    string
		seconds float64
	}{{"years", 365.25 * 86400}, {"days", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}}
	value, name := seconds*1000, "ms"
	for _, unit := range units {
		if seconds >= 2*unit.seconds || unit.seconds == 1 && seconds >= 1 {
			value, name = seconds/unit.seconds, unit.name
			break
		}
	}
	if value >= 10 && value < 1e6 {
		return fmt.Sprintf("%.0f %s", value, name)
	}
	return fmt.Sprintf("%.2g %s", value, name)
}
