// Package release says which build this is.
package release

// version is set by .ci/release, through the linker.
var version = "development"

// Version names the release.
func Version() string { return version }
