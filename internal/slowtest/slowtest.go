// Package slowtest marks the tests that `go test -short` leaves out.
package slowtest

import "testing"

// Skip skips a test under -short. Call it first in any that takes more than about half a second.
func Skip(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

// Size returns the size of a test's sample, which is smaller under -short.
func Size(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}
