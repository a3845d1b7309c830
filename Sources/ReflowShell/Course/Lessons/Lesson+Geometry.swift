extension Lesson {
    static let geometry: Lesson = Lesson(
        name: "geometry",
        text: #"""
            # Measure the offer, never your own answer
            #
            # A `GeometryReader` tells you its size, and takes all it is offered to do so.
            # `onGeometryChange` measures a view without changing it.
            swift
            struct Meter: View {
                @State private var width = 0.0
                var body: some View {
                    VStack {
                        GeometryReader { Text("Reader \(Int($0.size.width))") }.frame(height: 66).border(.red)
                        Text("Watched").onGeometryChange(for: Double.self) { $0.size.width } action: { width = $0 }
                        Text("Measured \(Int(width))")
                    }
                }
            }
            end
            ask "At width 300, which of the two numbers changes?"
            width 300
            # A measurement that is stored changes the layout, which is measured again. If
            # the view being measured is the one that changes, that may never end.
            state

            exercise
            # The row is too wide, so it becomes a column; the column is narrow, so it
            # becomes a row. Stop the loop: a column below 300 of room, a row above.
            swift
            struct ContentView: View {
                @State private var stacks = false
                var body: some View {
                    let layout = stacks ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
                    layout {
                        Color.red.frame(width: 146, height: 60)
                        Color.blue.frame(width: 146, height: 60)
                    }
                    .onGeometryChange(for: Bool.self) { $0.size.width >= 300 } action: { stacks = $0 }
                }
            }
            end
            check "A column below 300"
            across width 160...290
            expect no layoutLoop
            expect axis column
            check "A row from 300 up"
            across width 300...600
            expect no layoutLoop
            expect axis row
            hint "Measure a frame that is as wide as the offer, and stack when that is below 300."
            hint "With only `maxWidth`, a frame is never narrower than its child. Use `.frame(minWidth: 0, maxWidth: .infinity)`."
            solution
            # With both limits the frame's width is the offer, which no switch can change.
            swift
            struct ContentView: View {
                @State private var stacks = false
                var body: some View {
                    let layout = stacks ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
                    layout {
                        Color.red.frame(width: 146, height: 60)
                        Color.blue.frame(width: 146, height: 60)
                    }
                    .frame(minWidth: 0, maxWidth: .infinity)
                    .onGeometryChange(for: Bool.self) { $0.size.width < 300 } action: { stacks = $0 }
                }
            }
            end

            """#)
}
