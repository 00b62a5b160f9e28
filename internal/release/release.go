// Package release says which build this is.
package release

import "runtime/debug"

// version is set by .ci/release, through the linker.
var version string

// Version names the release, or for a build from a clone its tag or commit.
func Version() string {
	if version != "" {
		return version
	}
	info, _ := debug.ReadBuildInfo()
	return versionOf(info)
}

// versionOf gives the version that the go command took from git. It takes none for go run and go test.
func versionOf(info *debug.BuildInfo) string {
	if info == nil || info.Main.Version == "" || info.Main.Version == "(devel)" {
		return "development"
	}
	return info.Main.Version
}
