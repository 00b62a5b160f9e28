package cinema

import (
	"testing"

	"deadair/gamecore"
	"deadair/render"
)

func TestOnlyASeasonsLastEpisodeIsTheEnd(t *testing.T) {
	for _, c := range []struct {
		in     *gamecore.SeasonEpisode
		finale render.Finale
		want   string
	}{
		{nil, render.Getaway, "The End"},
		{&gamecore.SeasonEpisode{}, render.Overrun, "The End?"},
		{&gamecore.SeasonEpisode{Continues: true}, render.Getaway, "To Be Continued"},
	} {
		if got := lastWords(c.in, c.finale); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
