package scenes

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

var kills = flag.Int("kills", 4, "how many times to kill the game, half in play and half in the editor")

// victimFolder names the variable that gives TestVictim its data folder.
const victimFolder = "DEADAIR_VICTIM"

// TestVictim is the process that is killed. It plays or edits for ever, and prints how far it has got after each step.
// It pauses between steps as a person would, and waits for nothing.
func TestVictim(t *testing.T) {
	role, dir, ok := strings.Cut(os.Getenv(victimFolder), " ")
	if !ok {
		t.Skip("only TestAKilledGameComesBack runs this")
	}
	u := launch(t, store.Folder(dir), ui.Input{Window: ui.MinWindow().Mul(smallScale), Density: 1})
	if role == "editor" {
		u.click("Episode editor", "Rock")
		for n := 1; ; n++ {
			at := ui.Vec{X: 300 + float64(n%30)*20, Y: 100 + float64(n/30)*20}
			u.drag(at, at.Add(ui.Vec{X: 12, Y: 12}))
			fmt.Println(n)
			time.Sleep(20 * time.Millisecond)
		}
	}
	// With two people and no standing answers the screen's game is this one, and a step is one answer.
	for _, habit := range u.Rulesets[0].Habits() {
		u.Settings.SetPolicy(u.Rulesets[0].ID(), habit.ID, gamecore.Ask)
	}
	u.StartGame(played(t, "the-cabin-in-the-woods", 1, 1))
	for g := u.game; g.Question() != nil; {
		for _, key := range []ebiten.Key{ebiten.KeyEnter, ebiten.KeyY, ebiten.KeySpace} {
			before := g.Answered()
			u.press(key)
			if g.Answered() > before {
				fmt.Println(g.Answered())
				time.Sleep(5 * time.Millisecond)
			}
		}
	}
	time.Sleep(time.Hour)
}

// kill runs a victim for a while, and returns the last count that it printed, and the last a span before its end.
func kill(t *testing.T, role, dir string, after, span time.Duration) (last, older int) {
	victim := exec.Command(os.Args[0], "-test.run=^TestVictim$", "-test.timeout=30s")
	victim.Env = append(os.Environ(), victimFolder+"="+role+" "+dir)
	out, err := victim.StdoutPipe()
	if err = errors.Join(err, victim.Start()); err != nil {
		t.Fatal(err)
	}
	var end time.Time
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if last, err = strconv.Atoi(lines.Text()); err != nil {
			t.Errorf("the victim says %q", lines.Text())
		}
		if end.IsZero() {
			end = time.Now().Add(after)
			time.AfterFunc(after, func() { _ = victim.Process.Kill() })
		}
		if time.Until(end) > span {
			older = last
		}
	}
	_ = victim.Wait() // it was killed
	return last, older
}

func TestAKilledGameComesBack(t *testing.T) {
	slowtest.Skip(t)
	const grace = 3 * time.Second
	for i := range *kills {
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			t.Parallel()
			folder, luck := store.Folder(t.TempDir()), rand.New(rand.NewPCG(uint64(i), 1)).Float64()
			if i%2 == 0 {
				steps, _ := kill(t, "play", string(folder), time.Duration(luck*float64(time.Second)), 0)
				u := launchMenus(t, folder)
				if saved, err := u.Autosaver.Resume(); err != nil || saved.Answered() < steps-1 || steps == 0 {
					t.Errorf("after %d answers the autosave is behind, or gives %v", steps, err)
				}
				return
			}
			_, rocks := kill(t, "editor", string(folder), grace+time.Duration((0.1+luck)*float64(time.Second)), grace)
			drafts, _ := folder.Drafts()
			if len(drafts) != 1 {
				t.Fatalf("the drafts are %v", drafts)
			}
			saver := folder.DraftSaver(func() {})
			defer saver.Discard()
			if doc, err := saver.Recover(drafts[0]); err != nil || len(doc.Episode.Terrain) < rocks || rocks == 0 {
				t.Errorf("the draft lacks some of the %d rocks that were old enough, or gives %v", rocks, err)
			}
		})
	}
}
