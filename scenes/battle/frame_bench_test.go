package battle

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/internal/ui"
)

// framesWanted reports whether BenchmarkFrame has been asked for by name. It needs Ebiten's
// loop to keep running, whereas all other tests run within one Update.
func framesWanted() bool {
	flag.Parse()
	return strings.HasPrefix(strings.TrimPrefix(flag.Lookup("test.bench").Value.String(), "^"), "Frame")
}

// frameRun is a run of frames for the window to present.
type frameRun struct {
	frames int
	// update and draw are nil for frames that are empty.
	update func()
	draw   func(*ebiten.Image)
	// took is given the time from each frame to the next.
	took chan []time.Duration
}

var frameRuns = make(chan frameRun)

// benchGame is an [ebiten.Game] that presents runs until there are no more.
type benchGame struct {
	frameRun
	starts []time.Time
}

// runBesideWindow runs the benchmarks beside a window that is set up as the game's is, but without vsync.
func runBesideWindow(m *testing.M) (status int) {
	go func() {
		status = m.Run()
		close(frameRuns)
	}()
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(&benchGame{}); err != nil {
		panic(err)
	}
	return status
}

func (p *benchGame) Update() error {
	const warmUp = 3 // frames
	p.starts = append(p.starts, time.Now())
	if p.took != nil && len(p.starts) > warmUp+p.frames {
		var took []time.Duration
		for i := warmUp; i < warmUp+p.frames; i++ {
			took = append(took, p.starts[i+1].Sub(p.starts[i]))
		}
		p.took <- took
		p.took = nil
	}
	if p.took == nil {
		var more bool
		p.frameRun, more = <-frameRuns
		if !more {
			return ebiten.Termination
		}
		p.starts = nil
		// An empty game is as Ebiten sets it up. Were it not cleared, it would not be presented at all.
		ebiten.SetScreenClearedEveryFrame(p.draw == nil)
	}
	if p.update != nil {
		p.update()
	}
	return nil
}

func (p *benchGame) Draw(screen *ebiten.Image) {
	if p.draw != nil {
		p.draw(screen)
	}
}

func (*benchGame) Layout(w, h int) (int, int) { return w, h }

func present(s frameRun) []time.Duration {
	s.took = make(chan []time.Duration)
	frameRuns <- s
	return <-s.took
}

// BenchmarkFrame presents the Cabin at night, with a survivor's reach shaded and its
// sight of a zombie drawn, in turn with empty frames, and compares their medians.
// Every frame describes and draws the whole screen, with the pointer moving. Besides
// that, the table is at rest, or the horde is in motion, or the camera pans, or the wheel zooms it.
// The targets are 2 times an empty frame with 50 models, and 3 times with 400.
func BenchmarkFrame(b *testing.B) {
	if !framesWanted() {
		b.Skip("run it by itself, with -bench Frame")
	}
	for _, models := range []int{50, 400} {
		r, target := besieged(b, models)
		for _, motion := range []struct {
			name string
			step func(frame int)
		}{
			{"pointer", func(int) {}},
			{"horde", func(frame int) { r.shuffleHorde(swing(frame, 1)) }},
			{"camera", func(frame int) { r.shown.Camera.Pan(ui.Vec{X: 11, Y: 3}.Mul(swing(frame, 40))) }},
			{"zoom", func(frame int) {
				r.shown.Camera.Zoom(r.shown.Camera.ToScreen(target), math.Pow(1.04, swing(frame, 20)))
			}},
		} {
			b.Run(fmt.Sprintf("%d models/%s", models, motion.name), func(b *testing.B) {
				frame, drawn := 0, true
				game := frameRun{frames: 10, draw: func(dst *ebiten.Image) { drawn = r.app.Frame.Draw(dst) && drawn }}
				game.update = func() {
					frame++
					motion.step(frame)
					r.point(r.shown.Camera.ToScreen(target).Add(ui.Vec{Y: swing(frame, 1)}))
				}
				var empty, full []time.Duration
				for b.Loop() {
					empty, full = append(empty, present(frameRun{frames: 10})...), append(full, present(game)...)
				}
				if !drawn || r.overlay.Preview.Sight == nil || r.selection.GroundOption() == nil {
					b.Fatalf("every frame drawn: %v; sight: %v; a move on offer: %v", drawn, r.overlay.Preview.Sight, r.selection.GroundOption())
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(median(empty), "ms/empty")
				b.ReportMetric(median(full), "ms/frame")
				b.ReportMetric(median(full)/median(empty), "x-empty")
			})
		}
	}
}

// swing returns 1 and -1 by turns, each for so many frames, so that it strays equally each way.
func swing(frame, frames int) float64 { return float64(1 - (frame+frames/2)/frames%2*2) }

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// shuffleHorde moves the figures of the dead a little, so that nothing drawn of them can be used again.
func (r *rig) shuffleHorde(way float64) {
	for i := range r.shown.Board().Models {
		if m := &r.shown.Board().Models[i]; m.Side == horde {
			m.Base.At.X += physics.Length(30 * way)
		}
	}
}

// besieged returns the Cabin with so many models in play and a survivor selected, and
// where a zombie stands that the survivor can be told to shoot.
func besieged(b *testing.B, models int) (*rig, physics.Point) {
	e := must(maps.Open("the-cabin-in-the-woods"))(b).Episode
	dead := e.Side("zombies")
	dead.Fill, dead.Share, dead.Models = "", 0, []maps.Member{{Profile: "zombie", Count: models - 6}}
	e.Specials = nil
	rules := must(rulesets.All().For(e))(b)
	g := must(gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, gamecore.Scripted), Seed: 3}))(b)
	for g.Question() != nil {
		if o, ok := clearShot(g); ok {
			r := newRig(b, g)
			r.await()
			r.selection.Select(o.Model)
			r.press(ui.Overview) // so that every model is drawn
			r.rest()
			return r, g.Board().Model(o.Target).Base.At
		}
		if err := g.Answer(g.Script(gamecore.Scripted)); err != nil {
			b.Fatal(err)
		}
	}
	b.Fatal("nobody ever had a shot")
	return nil, physics.Point{}
}

// clearShot finds a shot for a survivor who could move instead.
func clearShot(g *gamecore.Game) (gamecore.Answer, bool) {
	for id := gamecore.ModelID(1); livingOrders(g) && g.Board().Model(id).Side == living; id++ {
		orders := slices.DeleteFunc(g.Guide().Orders(id), func(o gamecore.Option) bool { return o.Refusal != "" || o.Card != 0 })
		free := slices.ContainsFunc(orders, func(o gamecore.Option) bool { return o.Verb == gamecore.Move && o.NeedsSpot })
		for _, o := range orders {
			if free && o.Target != 0 && g.Guide().Preview(o.Answer).Sight != nil {
				return o.Answer, true
			}
		}
	}
	return gamecore.Answer{}, false
}
