import ReflowRender
import ReflowSession

/// Plays a change in place, and leaves the screen as it found it. Typing skips to the end.
struct AnimationPlayer {
    private static let frameMilliseconds: Int = 25
    /// The first and the last moment stay this long, so that the eye can find them.
    private static let pause: Double = 0.35
    private static let longestDuration: Double = 10

    let shell: Shell
    let terminal: Terminal

    func play(_ motion: Motion, of change: Change, in environment: Environment) {
        guard motion.duration > 0, shell.surroundings.isCapable, let before = change.pictureBefore else { return }
        let after = Picture(change.after, in: environment)
        let sketch: Sketch = shell.sketch(leaving: 1)
        let output: TextOutput = shell.surroundings.output
        let end: Double = min(motion.duration, Self.longestDuration) + Self.pause
        let start: Double = Clock.seconds + Self.pause
        var rowsOnScreen: Int = 0
        terminal.modes.readingKeys {
            repeat {
                let time: Double = min(max(0, Clock.seconds - start), motion.duration)
                let lines: [Markup] = sketch.lines(from: before, to: after, sprites: motion.sprites(at: time))
                let rows: [String] = lines.map { shell.console.renderer.render($0) + Escape.clearRestOfLine + "\n" }
                output.write(Escape.cursorUp(rowsOnScreen) + rows.joined())
                rowsOnScreen = lines.count
            } while Clock.seconds - start < end && !isSkipped()
        }
        output.write(Escape.cursorUp(rowsOnScreen) + Escape.clearRestOfScreen)
    }

    /// Waits for one frame. Keys that were typed ahead are left for the prompt.
    private func isSkipped() -> Bool {
        terminal.waitForInput(milliseconds: Self.frameMilliseconds) || shell.surroundings.interruption.isRequested
    }
}
