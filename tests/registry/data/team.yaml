- agentId: architect
  slot: Platform Architect
  roles: shaper
  disposition: {dispositionProfile: ENTJ}
  capabilities:
    - {name: design, tags: [distributed], epistemicDomains: {kotlin: 0.5}}
    - review
  goals: [{name: fewer-parts, visibility: private}]
- agentId: auditor
  slot: monitor-evaluator
  disposition: {dispositionProfile: ISTJ, riskAppetite: {cautious: 0.7, bold: 0.3}}
  capabilities:
    - name: security-review
      tags: [Distributed, audit]
      epistemicDomains: {jvm: 0.6}
      excludedDomains: [kotlin]
- agentId: critic
  disposition: {mbtiType: INTP}
  capabilities: [{name: CR, epistemicDomains: {java: 0.9, cobol: 0}}]
- agentId: host
  disposition: {dispositionProfile: ESFJ}
- agentId: seller
  disposition: {dispositionProfile: disc:influence}
