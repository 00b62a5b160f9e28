package ai_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// cabinRate is games a second. The collector gets no more cores than the games do.
func cabinRate(b *testing.B, cores int) float64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	tally, took := run(b, scripted(episode(cabin)), slowtest.Size(1000, 4), cores)
	return float64(tally.Games) / took.Seconds()
}

func BenchmarkCabinOnOneCore(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(cabinRate(b, 1), "games/s")
	}
}

// BenchmarkTwoCores has a target of 1.7 times the speed of one.
func BenchmarkTwoCores(b *testing.B) {
	if runtime.NumCPU() < 2 {
		b.Skip("there is only one core")
	}
	for b.Loop() {
		one, two := cabinRate(b, 1), cabinRate(b, 2)
		b.ReportMetric(one, "games/s-on-1")
		b.ReportMetric(two, "games/s-on-2")
		b.ReportMetric(two/one, "times")
	}
}

// BenchmarkTenTimesTheZombies has a target of at most 15 times as long a turn.
func BenchmarkTenTimesTheZombies(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for b.Loop() {
		few, many := turnTime(b, 40, slowtest.Size(200, 1)), turnTime(b, 400, slowtest.Size(20, 1))
		b.ReportMetric(1000*few, "ms/turn-of-40")
		b.ReportMetric(1000*many, "ms/turn-of-400")
		b.ReportMetric(many/few, "times")
	}
}

// turnTime is the mean seconds for a turn of whole Cabin games against plain
// Zombies. Deployment is no turn, and is left out.
func turnTime(b *testing.B, zombies, games int) float64 {
	e := episode(cabin)
	horde := e.Side("zombies")
	horde.Share, horde.Budget, horde.Fill, horde.Models = 0, 0, "", []maps.Member{{Profile: "zombie", Count: zombies}}
	setup, rules := scripted(e), rulesOf(e)
	layout := must(gamecore.Prepare(rules, e))
	var took time.Duration
	turns := 0
	for range games {
		g := must(gamecore.NewOn(rules, setup, layout))
		playTo := func(turn int) {
			if err := g.PlayOut(gamecore.Playout{Players: ai.Players(setup.Seats), Limit: 1e6, Turns: turn, Quiet: true}); err != nil {
				b.Fatal(err)
			}
		}
		playTo(1)
		deployed := 0
		for _, m := range g.Board().Models {
			if m.Profile == "zombie" && m.Posture != gamecore.Waiting && m.Posture != gamecore.Removed {
				deployed++
			}
		}
		// A card may already have taken a few.
		if deployed < zombies*8/10 {
			b.Fatalf("only %d zombies of %d are on the table", deployed, zombies)
		}
		began := time.Now()
		playTo(0)
		took, turns = took+time.Since(began), turns+g.Board().Turn
		setup.Seed++
	}
	return took.Seconds() / float64(turns)
}

var release = flag.String("release", "", "an earlier build of deadair-cli, for BenchmarkAgainstRelease")

// BenchmarkAgainstRelease gives scripted games a second of processor time, as a multiple of an earlier build's.
// The two take turns, so that they meet the same load.
// Against commit 9c59d08, the targets are 0.5 for the Cabin and 5 for Plague Pits.
func BenchmarkAgainstRelease(b *testing.B) {
	if *release == "" {
		b.Skip("it needs -release")
	}
	cli := buildCLI(b)
	for _, c := range []struct {
		id    string
		games int
	}{{cabin, 200}, {"plague-pits", 30}} {
		b.Run(c.id, func(b *testing.B) {
			const rounds = 3
			games := slowtest.Size(c.games, 1)
			for b.Loop() {
				var then, now float64
				for range rounds {
					then += simulated(b, *release, c.id, games).seconds
					now += simulated(b, cli, c.id, games).seconds
				}
				b.ReportMetric(rounds*float64(games)/now, "games/s")
				b.ReportMetric(then/now, "times")
			}
		})
	}
}

func buildCLI(b *testing.B) string {
	cli := filepath.Join(b.TempDir(), "deadair-cli.exe") // Windows needs the ending
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", cli, "deadair/cmd/deadair-cli").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return cli
}

// simulation is what a run of the simulate command reports, and its processor time.
type simulation struct {
	MeanTurns float64 `json:"mean_turns"`
	seconds   float64
}

// simulated plays scripted games of an episode, on one core.
func simulated(b *testing.B, cli, episode string, games int) (s simulation) {
	cmd := exec.CommandContext(b.Context(), cli, "simulate", episode, "--ai", "scripted", "--games", strconv.Itoa(games), "--jobs", "1", "--json")
	cmd.Env = append(os.Environ(), "GOMAXPROCS=1")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err = cmp.Or(err, json.Unmarshal(out, &s)); err != nil {
		b.Fatal(err)
	}
	s.seconds = (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	return s
}

// BenchmarkMemory gives the peak resident size of deadair-cli as it simulates a quick episode and the heaviest.
// The target is 100 MB.
func BenchmarkMemory(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("it reads /proc")
	}
	cli := buildCLI(b)
	for _, c := range []struct {
		id    string
		games int
	}{{"until-daybreak", 10_000}, {"plague-pits", 200}} {
		b.Run(c.id, func(b *testing.B) {
			games := slowtest.Size(c.games, 30)
			for b.Loop() {
				peak := peakMemory(b, exec.CommandContext(b.Context(), cli, "simulate", c.id, "--games", strconv.Itoa(games)))
				b.ReportMetric(peak, fmt.Sprintf("MB-at-%d", games))
			}
		})
	}
}

// peakMemory watches a command's high-water mark, in MB. The figure that wait
// gives would not do: it starts from the parent's own.
func peakMemory(b *testing.B, cmd *exec.Cmd) float64 {
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	kibibytes := 0
	for tick := time.Tick(20 * time.Millisecond); ; {
		select {
		case err := <-done:
			if err != nil || kibibytes == 0 {
				b.Fatalf("read %d kB: %v", kibibytes, err)
			}
			return float64(kibibytes) * 1024 / 1e6
		case <-tick:
			// Once the command has ended there is nothing to read, and the last figure stands.
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
			if _, rest, ok := strings.Cut(string(status), "VmHWM:"); ok {
				kibibytes = must(strconv.Atoi(strings.Fields(rest)[0]))
			}
		}
	}
}
