import ReflowLayout
import Testing

/// What holds for any tree, checked on seeded random ones.
struct PropertyTests {
    private static let seeds: Range<Int> = 0..<300

    @Test func noFrameIsNaNOrNegative() throws {
        for seed in Self.seeds {
            var random = RandomSketches(seed: seed)
            let frames: [Rect] = try frames(of: random.sketch(depth: 3).laidOut(in: random.window()).engine).compactMap(
                \.self)
            #expect(
                frames.allSatisfy { ($0.maxX + $0.maxY).isFinite && $0.width >= 0 && $0.height >= 0 }, "seed \(seed)")
        }
    }

    @Test func rightToLeftIsTheMirrorOfLeftToRight() throws {
        for seed in Self.seeds {
            var random = RandomSketches(seed: seed)
            let sketch: Sketch = random.sketch(depth: 3)
            var window: LayoutWindow = random.window()
            window.size.width += 100
            let mirrored: [Rect?] = try frames(of: sketch.laidOut(in: window).engine).map { frame in
                frame.map { Rect(x: window.size.width - $0.maxX, y: $0.y, width: $0.width, height: $0.height) }
            }
            window.direction = .rightToLeft
            #expect(try agree(frames(of: sketch.laidOut(in: window).engine), mirrored), "seed \(seed)")
        }
    }

    @Test func aStackUsedAsALayoutEqualsTheStack() throws {
        for seed in Self.seeds {
            var random = RandomSketches(seed: seed)
            let stack: Stack = random.stack()
            let children: [Sketch] = (0..<3).map { _ in random.sketch(depth: 1) }
            let window: LayoutWindow = random.window()
            let direct: Laid = try Sketch(.stack(stack), children).laidOut(in: window)
            let erased: Laid = try Sketch(.custom(hook: 0, stackAxis: stack.axis), children)
                .laidOut(in: window, hooks: TestHooks(stacks: [stack]))
            #expect(agree(frames(of: direct.engine), frames(of: erased.engine)), "seed \(seed)")
        }
    }

    @Test func aReusedEngineEqualsAFreshOne() throws {
        for seed in Self.seeds {
            var random = RandomSketches(seed: seed)
            var window: LayoutWindow = random.window()
            let engine: LayoutEngine = try random.sketch(depth: 3).laidOut(in: window).engine
            for _ in 0..<5 {
                let node = NodeID(random.number(below: engine.tree.count))
                switch random.number(below: 5) {
                case 0: window = random.window()
                case 1: window.direction = random.pick(LayoutDirection.allCases)
                case 2: _ = try engine.measure(node, proposal: ProposedSize(width: 77, height: nil))
                default: engine.replace(node, with: random.kind(forChildren: engine.tree.children(of: node).count))
                }
                try engine.layout(in: window)
                let fresh = LayoutEngine(
                    tree: engine.tree, root: engine.root, measurer: SystemTextMeasurer.standard)
                try fresh.layout(in: window)
                #expect(frames(of: engine) == frames(of: fresh), "seed \(seed)")
            }
        }
    }

    @Test func anEngineThatAdoptsATreeEqualsAFreshOne() throws {
        for seed in Self.seeds {
            var random = RandomSketches(seed: seed)
            let window: LayoutWindow = random.window()
            let engine: LayoutEngine = try random.sketch(depth: 3).laidOut(in: window).engine
            for _ in 0..<5 {
                var tree: LayoutTree = engine.tree
                for _ in 0..<3 {
                    let node = NodeID(random.number(below: tree.count))
                    tree[node] = random.kind(forChildren: tree.children(of: node).count)
                }
                try #require(engine.adopt(tree, root: engine.root))
                try engine.layout(in: window)
                let fresh = LayoutEngine(
                    tree: tree, root: engine.root, measurer: SystemTextMeasurer.standard)
                try fresh.layout(in: window)
                #expect(frames(of: engine) == frames(of: fresh), "seed \(seed)")
            }
            var longer: LayoutTree = engine.tree
            let root: NodeID = longer.add(.passthrough, engine.root)
            #expect(!engine.adopt(longer, root: root))
        }
    }

    /// Nothing is known in advance of a custom layout, so one around each leaf makes the engine ask every node.
    @Test func sizingFromSummariesEqualsAskingEveryNode() throws {
        func opaque(_ sketch: Sketch) -> Sketch {
            switch sketch.kind {
            case .flexible, .fixed, .resizableImage: sketch.with(.custom(hook: TestHooks.passthrough, stackAxis: nil))
            default: Sketch(sketch.kind, sketch.children.map(opaque))
            }
        }
        for seed in Self.seeds {
            var random = RandomSketches(seed: seed)
            let sketch: Sketch = random.sketch(depth: 3)
            let window: LayoutWindow = random.window()
            let slow: LayoutEngine = try opaque(sketch).laidOut(in: window).engine
            let kept: [Rect?] = frames(of: slow).enumerated().filter { index, _ in
                if case .custom = slow.tree[NodeID(index)] { false } else { true }
            }.map(\.element)
            #expect(try agree(frames(of: sketch.laidOut(in: window).engine), kept), "seed \(seed)")
        }
    }

    private func frames(of engine: LayoutEngine) -> [Rect?] {
        (0..<engine.tree.count).map(NodeID.init).map { engine.isPlaced($0) ? engine.frame(of: $0) : nil }
    }

    private func agree(_ first: [Rect?], _ second: [Rect?]) -> Bool {
        first.elementsEqual(second) { one, other in
            guard let one, let other else { return one == other }
            return zip(one.rounded, other.rounded).allSatisfy { abs($0 - $1) < 0.002 }
        }
    }
}
