#include "app/web/page_solver.h"
#include "app/web/platform/host.h"

/// The worker calls this when it has a request.
extern "C" void answer_request() {
  using tsumego::web::call_host;
  static tsumego::web::PageSolver solver([](const std::string& part) { call_host("tell", part); },
                                         [] { return call_host("wanted").has_value(); });
  solver.answer(call_host("request").value(), call_host("bytes").value());
}
