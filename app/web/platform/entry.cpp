#include "app/web/desk.h"
#include "app/web/platform/host.h"

/// The worker calls this when it has a request.
extern "C" void answer_request() {
  using tsumego::web::call_host;
  static tsumego::web::Desk desk([](const std::string& part) { call_host("tell", part); },
                                 [] { return call_host("wanted").has_value(); });
  desk.answer(call_host("request").value(), call_host("bytes").value());
}
