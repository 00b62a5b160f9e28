package gamecore_test

import (
	"math"
	"testing"

	"deadair/gamecore"
)

func TestAForecastWeighsEveryFallOfTheDice(t *testing.T) {
	var totals [13]float64
	gamecore.Forecast(nil, func(f *gamecore.Future) {
		s := f.Begin(&gamecore.Board{})
		total := s.Roll(gamecore.D6) + s.Roll(gamecore.D6)
		totals[total] += f.Chance()
	})
	for total, ways := range []float64{0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1} {
		if math.Abs(totals[total]-ways/36) > 1e-12 {
			t.Errorf("two dice total %d with chance %v, want %v/36", total, totals[total], ways)
		}
	}
}

func TestAForecastKeepsOnesMissesAndHitsApart(t *testing.T) {
	for need := gamecore.Face(-1); need <= 8; need++ {
		var ones, passes, all float64
		gamecore.Forecast(nil, func(f *gamecore.Future) {
			face := f.Begin(&gamecore.Board{}).RollFor(gamecore.D6, need)
			all += f.Chance()
			if face == 1 {
				ones += f.Chance()
			}
			if face >= need {
				passes += f.Chance()
			}
		})
		if want := float64(min(max(7-need, 0), 6)) / 6; math.Abs(passes-want)+math.Abs(ones-1./6)+math.Abs(all-1) > 1e-12 {
			t.Errorf("needing %d: ones %v, passes %v, all %v", need, ones, passes, all)
		}
	}
}
