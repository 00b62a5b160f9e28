package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// skirmish is small, so that it is quick to draw and to play.
const skirmish = `format = 1
rules = "zombietv"
table = { width = 12, depth = 8 }
zone = [{ id = "west", near = "west", within = 2 }, { id = "east", near = "east", within = 2 }]
side = [
  { id = "survivors", deploy.zones = "west", model = [{ profile = "cop" }, { profile = "survivor" }] },
  { id = "zombies", deploy.zones = "east", share = 100, fill = "zombie" },
]
`

func TestRenderDrawsMapsEpisodesAndSaves(t *testing.T) {
	bare, _, _ := strings.Cut(skirmish, "side =")
	episode := write(t, "episode.toml", skirmish)
	seen := map[string]bool{}
	for _, file := range []string{write(t, "map.toml", bare), episode, recorded(t, episode)} {
		out := filepath.Join(t.TempDir(), "out.png")
		if o := cli(t, "render", file, "-o", out); o != (outcome{}) {
			t.Fatalf("%s gave %+v", file, o)
		}
		data, err := os.ReadFile(out)
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil || picture.Bounds().Size() != image.Pt(12*usualPPI, 8*usualPPI) || seen[string(data)] {
			t.Errorf("%s is the wrong size, or looks like an earlier picture: %v", file, err)
		}
		seen[string(data)] = true
	}
}

func TestAnEpisodeIsDrawnDeployedAndUnplayed(t *testing.T) {
	in, err := open("break-down")
	if err != nil {
		t.Fatal(err)
	}
	g, err := deploy(in)
	if err != nil {
		t.Fatal(err)
	}
	board := g.Board()
	for _, m := range board.Models {
		side := in.Episode.Side(g.Rules().Sides()[m.Side].ID)
		deployed := false
		for _, zone := range side.Deploy.Zones {
			deployed = deployed || g.Layout().Zone(zone).Holds(m.Base)
		}
		if !deployed {
			t.Errorf("%s is at %v, outside its zones", m.Name, m.Base.At)
		}
	}
	if len(board.Models) <= len(in.Episode.Sides[0].Models) {
		t.Errorf("there are only %d models", len(board.Models))
	}
}
