"""Loopback stand-ins for the model providers. Their replies are built from the SDKs' own types."""

import json

import anthropic.types
from openai.types.chat import ChatCompletion

from tests.support.loopback import response

NOTHING = {"slips": [], "problems": [], "claims": [], "ancestors": [], "story": "", "question": "", "explanation": ""}
NOTHING |= {"quote": "", "verdict": "unverifiable", "conciseCorrection": ""}
NOTHING |= {"reasoning": "", "keyUncertainties": [], "probability": 50}


def completion(provider, text, ending="done"):
    if provider == "anthropic":
        reason = {"done": "end_turn", "cut": "max_tokens", "refused": "refusal"}[ending]
        reply = anthropic.types.Message(
            id="msg_1",
            type="message",
            role="assistant",
            model="stand-in",
            content=[{"type": "text", "text": text}],
            stop_reason=reason,
            usage={"input_tokens": 11, "output_tokens": 7},
        )
    else:
        message = {"role": "assistant", "content": text, "refusal": "No." if ending == "refused" else None}
        reply = ChatCompletion(
            id="chat_1",
            object="chat.completion",
            created=0,
            model="stand-in",
            choices=[{"index": 0, "message": message, "finish_reason": "length" if ending == "cut" else "stop"}],
            usage={"prompt_tokens": 11, "completion_tokens": 7, "total_tokens": 18},
        )
    return response(reply.model_dump(mode="json"))


def answering(provider="openai", **fields):
    """A handler that fills whichever schema it is sent. A field may be a function of the material."""

    def handle(request):
        body = json.loads(request.body)
        asked = body["output_config"]["format"] if provider == "anthropic" else body["response_format"]["json_schema"]
        material = json.loads(next(turn["content"] for turn in body["messages"] if turn["role"] == "user"))
        values = {name: (NOTHING | fields)[name] for name in asked["schema"]["properties"]}
        return completion(provider, json.dumps({k: v(material) if callable(v) else v for k, v in values.items()}))

    return handle
