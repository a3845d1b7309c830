import ReflowLayout
import ReflowSession
import ReflowViews

extension NamedSnapshot {
    var frameTable: [Block] {
        var depths: [Int] = []
        for view in views { depths.append(view.parent.map { depths[$0] + 1 } ?? 0) }
        let indices: [Int] = shownIndices
        let numbers: [[String]] =
            [["x", "y", "width", "height"]]
            + indices.map(frame).map { [$0.x, $0.y, $0.width, $0.height].map(\.points) }
        let widths: [Int] = (0..<4).map { column in numbers.map { $0[column].terminalWidth }.max() ?? 0 }
        let cells: [String] = numbers.map { row in
            zip(row, widths).map { String(repeating: " ", count: $1 - $0.terminalWidth) + $0 }.joined(separator: "  ")
        }
        let lines: [Block] = zip(indices, cells.dropFirst()).map { index, numbers in
            let (name, kind): (String, String) = (name(of: index), views[index].kind)
            let title: Markup = "\(name, isNotable(index) ? .name : .plain)  \(name.includes(kind) ? "" : kind, .faint)"
            return .verbatim(
                "\(numbers) \(isEstimated(index) ? "≈" : " ", .caution) \(Markup.spaces(min(depths[index], 16)))\(title)"
            )
        }
        let note: [Block] =
            indices.contains(where: isEstimated)
            ? [.paragraph(Markup("≈ rests on an estimate; `doctor` says which.", .faint))] : []
        return [.verbatim(Markup(cells[0], .faint))] + lines + note
    }
}
