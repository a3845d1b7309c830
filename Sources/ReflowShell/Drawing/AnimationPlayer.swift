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
        let images = images(of: motion, from: before, to: after, in: sketch)
        let start: Double = Clock.seconds + Self.pause
        var imageOnScreen: Int?
        var rowsOnScreen: Int = 0
        terminal.modes.readingKeys {
            repeat {
                let time: Double = min(max(0, Clock.seconds - start), motion.duration)
                if !images.isEmpty {
                    let number = Int((time / motion.duration * Double(images.count - 1)).rounded())
                    guard number != imageOnScreen else { continue }
                    output.write(Escape.cursorUp(rowsOnScreen) + images[number].escapes)
                    (imageOnScreen, rowsOnScreen) = (number, images[number].rows)
                    continue
                }
                let lines: [Markup] = sketch.lines(from: before, to: after, sprites: motion.sprites(at: time))
                let rows: [String] = lines.map { shell.console.renderer.render($0) + Escape.clearRestOfLine + "\n" }
                output.write(Escape.cursorUp(rowsOnScreen) + rows.joined())
                rowsOnScreen = lines.count
            } while Clock.seconds - start < end && !isSkipped()
        }
        let erasing = images.isEmpty ? nil : shell.drawing.imageProtocol?.erasingFrame
        output.write((erasing ?? "") + Escape.cursorUp(rowsOnScreen) + Escape.clearRestOfScreen)
    }

    /// An image takes longer to make than to show, so all are made first. None where the terminal shows none.
    private func images(of motion: Motion, from before: Picture, to after: Picture, in sketch: Sketch)
        -> [(escapes: String, rows: Int)]
    {
        guard shell.drawing.imageProtocol != nil else { return [] }
        var images: [(escapes: String, rows: Int)] = []
        for time in motion.sampleTimes(count: Int(min(motion.duration * 24, 22)) + 2) {
            let moment = Picture(from: before, to: after, sprites: motion.sprites(at: time))
            guard !shell.surroundings.interruption.isRequested,
                let image = shell.image(
                    of: [Wall.Tile(moment, title: after.environment.summary)], in: sketch, isFrame: true)
            else { return [] }
            images.append(image)
        }
        return images
    }

    /// Waits for one frame. Keys that were typed ahead are left for the prompt.
    private func isSkipped() -> Bool {
        terminal.waitForInput(milliseconds: Self.frameMilliseconds) || shell.surroundings.interruption.isRequested
    }
}
