package sound

import (
	"errors"
	"io"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestADeviceIsLookedForUntilThereIsOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pluggedIn atomic.Bool
		var looks, opens atomic.Int64
		var device fakePlayer
		s := studio{Speaker: &Speaker{volume: 1, music: 1}, t: t}
		go s.connect(func() bool {
			looks.Add(1)
			return pluggedIn.Load()
		}, func(stream io.Reader) (player, error) {
			opens.Add(1)
			s.stream = stream
			return &device, nil
		})
		s.Loop(Day)
		s.Play(Blast)
		time.Sleep(time.Hour + time.Second)
		if looks.Load() != 1201 || opens.Load() != 0 || s.mixer.players[Day].asked {
			t.Errorf("in an hour with none there were %d looks and %d opens, or a loop was composed", looks.Load(), opens.Load())
		}

		pluggedIn.Store(true)
		time.Sleep(time.Hour)
		synctest.Wait()
		if looks.Load() != 1202 || opens.Load() != 1 || !device.playing {
			t.Fatalf("in an hour with one there were %d looks and %d opens", looks.Load(), opens.Load())
		}
		if peak := s.listen(1).peak(); peak == 0 || peak > .1 {
			t.Errorf("it peaks at %.3f, want the day's ambience and no stale blast", peak)
		}
		s.Play(Blast)
		if peak := s.listen(1).peak(); peak < .5 {
			t.Errorf("a blast peaks at %.3f", peak)
		}
	})
}

func TestWithNoDeviceNothingPlays(t *testing.T) {
	refused := new(Speaker)
	refused.connect(func() bool { return true }, func(io.Reader) (player, error) { return nil, errors.New("busy") })
	for _, s := range []*Speaker{nil, refused} {
		s.SetVolume(1)
		s.Play(Blast)
		s.SetMusic(1)
		s.SetHidden(false)
		s.Loop(Theme)
	}
	if len(refused.mixer.voices) > 0 || refused.mixer.players[Theme].asked {
		t.Error("a sound was made with no device to play it")
	}
}

func TestALoopIsNotComposedWithTheMusicOff(t *testing.T) {
	s := newStudio(t, nil)
	s.SetMusic(0)
	s.Loop(Theme)
	if s.mixer.players[Theme].asked {
		t.Error("it was composed")
	}
}
