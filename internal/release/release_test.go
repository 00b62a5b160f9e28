package release

import (
	"runtime/debug"
	"testing"
)

func TestABuildFromACloneKnowsItsVersion(t *testing.T) {
	const commit = "v1.2.1-0.20270104164331-ab6a689a01cd+dirty"
	for stamped, want := range map[string]string{"v1.2.0": "v1.2.0", commit: commit, "(devel)": "development", "": "development"} {
		if got := versionOf(&debug.BuildInfo{Main: debug.Module{Version: stamped}}); got != want {
			t.Errorf("stamped %q, it says %q", stamped, got)
		}
	}
}

func TestAReleaseHasTheVersionThatItWasGiven(t *testing.T) {
	version = "1.2.0"
	defer func() { version = "" }()
	if got := Version(); got != "1.2.0" {
		t.Errorf("it says %q", got)
	}
}
