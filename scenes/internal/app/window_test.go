package app

import (
	"testing"

	"deadair/scenes/internal/store"
)

func size(w, h int) store.Size { return store.Size{Width: w, Height: h} }

func TestTheWindowOpensClearOfTheDesktopsBars(t *testing.T) {
	for _, c := range []struct {
		name                string
		last, monitor, want store.Size
	}{
		{name: "1080p at 150%", monitor: size(1280, 720), want: size(1109, 624)},
		{name: "1080p at 125%", monitor: size(1536, 864), want: size(1280, 720)},
		{name: "1080p, or 4K at 200%", monitor: size(1920, 1080), want: size(1600, 900)},
		{name: "a small laptop", monitor: size(1366, 768), want: size(1195, 672)},
		{name: "upright", monitor: size(1080, 1920), want: size(1080, 608)},
		{"as the player left it", size(1280, 650), size(1280, 720), size(1280, 650)},
		{"left on a larger monitor", size(1600, 900), size(1280, 720), size(1109, 624)},
		{"left as large as the monitor", size(1280, 720), size(1280, 720), size(1109, 624)},
	} {
		if got := openingSize(c.last, c.monitor); got != c.want {
			t.Errorf("%s: it opens at %v, want %v", c.name, got, c.want)
		}
	}
}

func TestTheLargestInterfaceKeepsTheWindowClearOfTheBars(t *testing.T) {
	if got := sizeAt(store.MaxScale, size(1920, 1080)); got != size(1749, 984) {
		t.Errorf("the window grows to %v", got)
	}
}
