package render

import (
	"slices"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

func cameraOver(l *maps.Layout) *Camera {
	c := NewCamera(l.Table.Size())
	c.Window, c.Viewport = Vec{1280, 720}, Rect{200, 60, 840, 560}
	return &c
}

// brawl is a person's survivor and the computer's zombie, face to face beside a door.
type brawl struct {
	*Animator
	camera *Camera
	events []gamecore.Event
}

const survivor, zombie gamecore.ModelID = 1, 2

func newBrawl(acting gamecore.Side) *brawl {
	e := &maps.Episode{
		Table:   maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch},
		Terrain: []maps.Terrain{maps.NewTerrain(physics.Door, "", spot(22, 20), spot(22, 21))},
	}
	b := &brawl{Animator: NewAnimator(twoSides(), e.Layout())}
	b.camera = cameraOver(b.layout)
	b.Seats, b.OnFocus = gamecore.Seats(gamecore.Human, gamecore.Book), b.camera.Reveal
	for side, name := range []string{"Ruth", "Zombie"} {
		base := physics.StandardBase(spot(20+float64(side), 20))
		m := &gamecore.Model{ID: gamecore.ModelID(side + 1), Side: gamecore.Side(side), Name: name, Base: base, Posture: gamecore.Standing, Hits: 1, MaxHits: 1}
		b.events = append(b.events, gamecore.Event{Kind: gamecore.Entered, Entry: m})
	}
	b.events = append(b.events, gamecore.Event{Kind: gamecore.GateChanged, Gate: &gamecore.Gate{Piece: 1}}, phaseOf(acting))
	b.Rewind(b.events)
	b.UseCloseUps(b.camera, true)
	return b
}

func phaseOf(side gamecore.Side) gamecore.Event {
	return gamecore.Event{Kind: gamecore.PhaseBegan, Value: 1, Side: side}
}

func (b *brawl) killing(by, of gamecore.ModelID) []gamecore.Event {
	return []gamecore.Event{
		{Kind: gamecore.Struck, Model: by, Target: of, At: b.Board.Model(of).Base.At},
		{Kind: gamecore.Rolled, Model: by, Roll: &gamecore.Roll{Need: 4}},
		{Kind: gamecore.Wounded, Model: of},
		{Kind: gamecore.Posed, Model: of, Posture: gamecore.Body, Text: "{model} falls."},
	}
}

func (b *brawl) step() {
	b.Play(b.events, frame)
	b.camera.Glide(frame)
}

// show plays more events, and returns how long that took and how close the camera came.
func (b *brawl) show(events ...gamecore.Event) (length time.Duration, zoom float64) {
	b.events = append(b.events, events...)
	for ; !b.CaughtUp(b.events); length += frame {
		b.step()
		zoom = max(zoom, b.camera.now.zoom)
	}
	return length, zoom
}

func TestTheCameraComesCloseToWhatMattersAndIsBackBeforeAQuestion(t *testing.T) {
	risen := &gamecore.Model{ID: 3, Side: dead, Was: survivor, Posture: gamecore.Standing, Base: physics.StandardBase(Vec{19, 20}.point())}
	pit := &gamecore.Model{ID: 3, Side: dead, Figure: "plague-pit"}
	for name, c := range map[string]struct {
		acting gamecore.Side
		events []gamecore.Event
	}{
		"an attack": {living, newBrawl(living).killing(survivor, zombie)[:2]},
		"a death":   {dead, newBrawl(dead).killing(zombie, survivor)},
		"a door":    {dead, []gamecore.Event{{Kind: gamecore.GateChanged, Gate: &gamecore.Gate{Piece: 1, Broken: true}}}},
		"a pit":     {dead, []gamecore.Event{{Kind: gamecore.Entered, Entry: pit}, {Kind: gamecore.Placed, Model: 3, At: spot(30, 30)}}},
		"a road":    {living, []gamecore.Event{{Kind: gamecore.Rolled, Model: survivor, Roll: &gamecore.Roll{Need: 9, Pivotal: true}}}},
		"a rising":  {dead, []gamecore.Event{{Kind: gamecore.Entered, Entry: risen}}},
	} {
		b := newBrawl(c.acting)
		before := b.camera.now
		if _, zoom := b.show(c.events...); zoom < 2*ReadableZoom {
			t.Errorf("%s: the camera came no closer than %v", name, zoom)
		}
		if b.camera.now != before || b.camera.goal != before {
			t.Errorf("%s: the camera is at %v and bound for %v, want it back at %v", name, b.camera.now, b.camera.goal, before)
		}
	}
}

func TestACloseUpAddsUnderHalfASecondToAPersonsAttack(t *testing.T) {
	with, without := newBrawl(living), newBrawl(living)
	without.UseCloseUps(without.camera, false)
	long, _ := with.show(with.killing(survivor, zombie)...)
	short, zoom := without.show(with.killing(survivor, zombie)...)
	if long-short > 500*ms || zoom != ReadableZoom {
		t.Errorf("it takes %v against %v, and with close-ups off the zoom reached %v", long, short, zoom)
	}
}

func TestReducedMotionHasNoCloseUps(t *testing.T) {
	b := newBrawl(dead)
	b.Accessibility.ReducedMotion = true
	b.UseCloseUps(b.camera, true)
	if _, zoom := b.show(b.killing(zombie, survivor)...); zoom != ReadableZoom {
		t.Errorf("the zoom reached %v", zoom)
	}
	if b.Subtitle == nil || b.Subtitle.Text != "Ruth falls." {
		t.Errorf("the subtitle is %v", b.Subtitle)
	}
}

func TestSkippingACloseUpGivesTheViewBackAtOnceUnlessThePlayerHasTakenIt(t *testing.T) {
	for _, steers := range []bool{false, true} {
		b := newBrawl(dead)
		want := b.camera.now
		b.events = append(b.events, b.killing(zombie, survivor)...)
		for b.camera.now.zoom < 50 {
			b.step()
		}
		if steers {
			b.camera.Pan(Vec{40, 0})
			want = b.camera.now
		}
		b.SkipToAnnouncement(b.events)
		if b.camera.now != want || b.camera.goal != want {
			t.Errorf("steering %v: the camera is at %v, want %v", steers, b.camera.now, want)
		}
	}
}

func TestAPersonGetsTheirViewBackAfterTheHordesPhase(t *testing.T) {
	b := newBrawl(living)
	own := b.camera.now
	far := []physics.Point{b.Board.Model(zombie).Base.At, Vec{46, 46}.point()}
	b.show(phaseOf(dead), gamecore.Event{Kind: gamecore.Moved, Model: zombie, Path: far})
	if b.camera.goal == own {
		t.Fatal("the camera did not follow the horde")
	}
	b.show(phaseOf(living))
	if b.camera.now != own {
		t.Errorf("the camera is at %v, want %v", b.camera.now, own)
	}
}

func TestOneSkipLastsUntilAnotherSidePlays(t *testing.T) {
	b := newBrawl(dead)
	miss := b.killing(zombie, survivor)[:2]
	b.events = append(b.events, miss...)
	b.step()
	b.SkipToAnnouncement(b.events)
	if length, _ := b.show(slices.Repeat(miss, 5)...); length > frame {
		t.Errorf("what the computer played next took %v", length)
	}
	if length, _ := b.show(append([]gamecore.Event{phaseOf(living)}, b.killing(survivor, zombie)...)...); length < time.Second {
		t.Errorf("the person's own attack was skipped too: it took %v", length)
	}
}

func TestACardIsReadBeforeACloseUpAndNeverOverIt(t *testing.T) {
	b := newBrawl(dead)
	b.events = append(b.events, gamecore.Event{Kind: gamecore.CardChanged, Card: &gamecore.Card{ID: 1}, Text: "It is played."})
	b.events = append(b.events, slices.Repeat(b.killing(zombie, survivor), 20)...)
	var read time.Duration
	for b.camera.now.zoom == ReadableZoom {
		b.step()
		read += frame
	}
	if b.Card != nil || read < 900*ms {
		t.Errorf("after %v the camera is closing in, and the card is %v", read, b.Card)
	}
}
