package physics

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"deadair/internal/slowtest"
)

// On arm64 Go fuses x*y+z into one instruction that rounds differently, which
// would make one game play two ways. Code inlined from resolv is exempt: it is
// given whole numbers, whose products are exact, or else a margin for its rounding.
func TestNoArithmeticIsFused(t *testing.T) {
	slowtest.Skip(t)
	build := exec.CommandContext(t.Context(), "go", "build", "-gcflags=-S", ".")
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	listing, err := build.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, listing)
	}
	fused := regexp.MustCompile(`\((.+\.go:\d+)\)\s+FN?M(ADD|SUB)[SD]\b`).FindAllStringSubmatch(string(listing), -1)
	if len(fused) == 0 {
		t.Fatal("not even resolv's fused instructions were found, so the listing was misread")
	}
	for _, match := range fused {
		if !strings.Contains(match[1], "/resolv") {
			t.Errorf("fused multiply and add at %s", match[1])
		}
	}
}
