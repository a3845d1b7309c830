import ReflowLayout

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Times the engine on one shape.
struct Run {
    let shape: Shape
    let repeats: Int

    /// The shape, the best time in nanoseconds of each kind of layout, and the frames after each, as JSON.
    func report() throws -> String {
        let memoryBefore: Int = Self.memoryInUse()
        let (tree, root, nodes): (LayoutTree, NodeID, [NodeID]) = shape.makeTree()
        var engine = LayoutEngine(tree: tree, root: root, measurer: SystemTextMeasurer.standard)
        try engine.layout(in: window(0))
        let memory: Int = Self.memoryInUse() - memoryBefore
        var times: [Double] = []
        var frames: [[[Double]]] = []
        func record(_ prepare: (Int) -> LayoutWindow) throws {
            var best: Duration = .seconds(1000)
            for step in 0..<repeats {
                let window: LayoutWindow = prepare(step)
                best = min(best, try ContinuousClock().measure { try engine.layout(in: window) })
            }
            times.append(best / .nanoseconds(1))
            frames.append(nodes.dropLast().map(engine.frameInParent).map { [$0.x, $0.y, $0.width, $0.height] })
        }
        try record { _ in
            engine = LayoutEngine(tree: tree, root: root, measurer: SystemTextMeasurer.standard)
            return window(0)
        }
        try record { step in window(step + 1) }
        try record { step in
            engine.replace(nodes[shape.changingLeaf], with: shape.changedLeaf(step).frame)
            return window(repeats)
        }
        return """
            {"boxes":[\(shape.boxes.map(\.json).joined(separator: ","))],"leaf":\(shape.changingLeaf),\
            "changes":[\(shape.changedLeaf(0).json),\(shape.changedLeaf(1).json)],"widths":\(Shape.widths),\
            "height":\(Shape.height),"memory":\(memory),"times":\(times),"frames":\(frames)}
            """
    }

    private func window(_ step: Int) -> LayoutWindow {
        LayoutWindow(size: Size(width: Shape.widths[step % 2], height: Shape.height))
    }

    /// The memory that the process holds, in bytes.
    private static func memoryInUse() -> Int {
        #if canImport(Glibc)
            guard let file = fopen("/proc/self/statm", "r") else { return 0 }
            defer { fclose(file) }
            var line: [UInt8] = Array(repeating: 0, count: 128)
            _ = fread(&line, 1, line.count, file)
            let pages: [Int] = String(decoding: line, as: UTF8.self).split(separator: " ").compactMap { Int($0) }
            return (pages.dropFirst().first ?? 0) * Int(getpagesize())
        #else
            return mstats().bytes_used
        #endif
    }
}
